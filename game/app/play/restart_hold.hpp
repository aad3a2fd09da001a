#pragma once

#include "sim/rules.hpp"

#include <optional>

namespace ledgehop::app {

/// Times the hold of the retry key that restarts a stage. A hold counts only if it began during
/// this attempt, so one long hold restarts the stage once.
class RestartHold {
public:
    static constexpr int ticks_needed = sim::ticks_per_second;

    /// The key has just gone down.
    void begin() { ticks_ = 0; }

    /// Call each tick. A hold is cancelled unless `counts`. Returns whether to restart now.
    [[nodiscard]] bool tick(bool is_held, bool counts) {
        if (!is_held)
            ticks_ = 0;
        else if (!counts)
            ticks_.reset();
        else if (ticks_ && ++*ticks_ == ticks_needed) {
            ticks_.reset();
            return true;
        }
        return false;
    }

    /// From 0, with no hold, to 1.
    [[nodiscard]] float progress() const {
        return static_cast<float>(ticks_.value_or(0)) / ticks_needed;
    }

private:
    std::optional<int> ticks_; ///< Empty while a hold that does not count goes on.
};

} // namespace ledgehop::app
