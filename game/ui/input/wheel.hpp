#pragma once

#include <cmath>

namespace ledgehop::ui {

/// Adds up a wheel's turns into whole clicks. A touchpad sends many small fractions of a click.
class WheelClicks {
public:
    /// `turn` is in clicks, and positive for up. Returns the whole clicks that it completes.
    [[nodiscard]] int add(float turn) {
        const auto steps = static_cast<int>(std::lround(turn * steps_per_click));
        if ((steps < 0 && pending_ > 0) || (steps > 0 && pending_ < 0))
            pending_ = 0;
        pending_ += steps;
        const int clicks = pending_ / steps_per_click;
        pending_ %= steps_per_click;
        return clicks;
    }

private:
    static constexpr int steps_per_click = 120; // As Windows counts, so that the sum is exact.

    int pending_ = 0;
};

} // namespace ledgehop::ui
