#pragma once

#include "ui/input/controls.hpp"
#include "ui/screen.hpp"

namespace ledgehop::ui {

/// Moves a screen's pointer without a mouse: by a pad's stick, or after Tab by the arrow keys.
class VirtualCursor {
public:
    /// Returns whether the cursor used the press.
    bool press(const Press& press, Screen& target, Point pointer);
    void tick(const Controls& controls, Screen& target, Point pointer);
    void draw(paint::Canvas& canvas, Point pointer) const;

    [[nodiscard]] bool uses_arrow_keys() const { return uses_arrow_keys_; }

private:
    bool uses_arrow_keys_ = false;
    bool is_shown_ = false;
    std::string button_; ///< The control that holds a click down, or empty.
    int ticks_moving_ = 0;
};

} // namespace ledgehop::ui
