#pragma once

#include "ui/input/controls.hpp"

namespace ledgehop::ui {

/// Repeats a held key. The window's own repeat is off, since it would disturb play.
class KeyRepeat {
public:
    void press(const std::string& key) {
        key_ = key;
        ticks_ = 0;
    }

    /// Call each tick. Gives the last key pressed whenever it should repeat.
    [[nodiscard]] std::optional<std::string> tick(const Controls& controls) {
        constexpr int delay = 24;
        constexpr int period = 3;
        if (!controls.is_down(key_))
            key_.clear();
        return !key_.empty() && ++ticks_ >= delay && ticks_ % period == 0 ? std::optional{key_}
                                                                          : std::nullopt;
    }

private:
    std::string key_;
    int ticks_ = 0;
};

} // namespace ledgehop::ui
