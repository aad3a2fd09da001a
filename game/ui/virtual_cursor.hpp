#pragma once

#include "ui/input/controls.hpp"
#include "ui/screen.hpp"

namespace ledgehop::ui {

/// Works a screen's pointer without a mouse. A pad's stick moves it, and keys or buttons click.
class VirtualCursor {
public:
    /// Returns whether the cursor used the press.
    bool press(const Press& press, Screen& target, Point pointer);
    void tick(const Controls& controls, Screen& target, Point pointer);
    void draw(paint::Canvas& canvas, Point pointer) const;

    /// The keys click only while the cursor is shown.
    void show(bool is_shown) { is_shown_ = is_shown; }

private:
    bool is_shown_ = false;
    std::string button_; ///< The control that holds a click down, or empty.
    int ticks_moving_ = 0;
};

} // namespace ledgehop::ui
