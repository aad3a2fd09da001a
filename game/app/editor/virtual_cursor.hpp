#pragma once

#include "app/input/controls.hpp"
#include "app/screen.hpp"

namespace ledgehop::app {

/// Works a screen's pointer without a mouse: by a pad's stick, or after Tab by the arrows.
class VirtualCursor {
public:
    /// Returns whether the press was its own.
    bool press(const Press& press, Screen& screen, Point pointer);
    void tick(const Controls& controls, Screen& screen, Point pointer);
    void draw(paint::Canvas& canvas, Point pointer) const;

    [[nodiscard]] bool has_the_arrows() const { return has_the_arrows_; }

private:
    bool has_the_arrows_ = false;
    bool is_shown_ = false;
    std::string button_; ///< The control that holds a click down, or empty.
    int ticks_moving_ = 0;
};

} // namespace ledgehop::app
