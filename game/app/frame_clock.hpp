#pragma once

#include "sim/rules.hpp"

#include <algorithm>
#include <chrono>

namespace ledgehop::app {

/// Turns frames of any length into fixed ticks.
class FrameClock {
public:
    /// Returns how many ticks this frame should run. After a stall, the clock does not try to catch
    /// up.
    int advance(std::chrono::duration<double> elapsed, int speed_percent) {
        constexpr double most_ticks_a_frame = 6;
        owed_ += std::min(elapsed.count() * sim::ticks_per_second * speed_percent / 100,
                          most_ticks_a_frame);
        const int ticks = static_cast<int>(owed_);
        owed_ -= ticks;
        return ticks;
    }

    /// How far the frame is from the last tick to the next, from 0 to 1.
    [[nodiscard]] float part() const { return static_cast<float>(owed_); }

private:
    double owed_ = 0;
};

} // namespace ledgehop::app
