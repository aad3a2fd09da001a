#pragma once

#include "paint/canvas.hpp"
#include "ui/input/controls.hpp"

#include <string>

namespace ledgehop::ui {

/// Screens lie on a stack: all are drawn, bottom first, and the top screen gets the input.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// The screen's name in the debug log.
    [[nodiscard]] virtual std::string name() const = 0;

    virtual void press(const Press& press) = 0;
    // The mouse moves, its left button goes down, and a button goes up. Pixels are of the screen.
    virtual void point(Point /*pixel*/) {}
    virtual void click(Point /*pixel*/) {}
    virtual void release() {}
    /// Gets every raw event before the functions above do, for text, the wheel and other buttons.
    virtual void handle(const WindowEvent& /*event*/) {}
    /// The window lost the focus, or the pad was unplugged.
    virtual void interrupt() {}

    /// Called sixty times a second, at normal game speed.
    virtual void tick(bool /*on_top*/) {}
    /// Whether the game speed assist slows this screen.
    [[nodiscard]] virtual bool follows_game_speed() const { return false; }

    /// `part` is how far the frame is from the last tick to the next.
    virtual void draw(paint::Canvas& canvas, float part, bool on_top) = 0;
    /// The part of the screen that no notice may cover.
    [[nodiscard]] virtual Rect kept_clear() const { return {}; }
    /// Whether notices go in the status bar, also under any menu that lies over this screen.
    [[nodiscard]] virtual bool has_status_bar() const { return false; }

    /// If true, closing the window only brings this screen to the top and calls `ask_to_quit`.
    [[nodiscard]] virtual bool has_unsaved_work() { return false; }
    virtual void ask_to_quit() {}

    /// The screen is being taken off the stack, or the game is ending.
    virtual void leave() {}
};

} // namespace ledgehop::ui
