#pragma once

#include <algorithm>
#include <chrono>

namespace ledgehop::desktop {

/// Keeps frames to the display's rate, since vsync may do nothing.
class FramePacer {
public:
    using Clock = std::chrono::steady_clock;

    /// A `refresh_rate` of 0 is unknown.
    explicit FramePacer(double refresh_rate)
        : period_{std::chrono::duration_cast<Clock::duration>(
              std::chrono::duration<double>{1 / (refresh_rate > 0 ? refresh_rate : 60)})} {}

    /// Call as a frame ends. A sleep that overruns is made up for by the next, so that the rate is
    /// exact. A slow frame is not.
    [[nodiscard]] Clock::time_point next_frame(Clock::time_point now) {
        return next_ = std::max(next_ + period_, now);
    }

private:
    Clock::duration period_;
    Clock::time_point next_;
};

} // namespace ledgehop::desktop
