#pragma once

#include "app/input/controls.hpp"
#include "paint/canvas.hpp"

#include <string>

namespace ledgehop::app {

/// Screens lie on a stack: all are drawn, bottom first, and the top one has the input.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// As the debug log gives it.
    [[nodiscard]] virtual std::string name() const = 0;

    virtual void press(const Press& press) = 0;
    // The mouse, at a pixel of the screen.
    virtual void point(Point /*pixel*/) {}
    virtual void click(Point /*pixel*/) {}
    virtual void release() {}
    /// Sees every event first, for what the above leave out.
    virtual void notice(const WindowEvent& /*event*/) {}
    /// The window lost the focus, or the pad was unplugged.
    virtual void interrupt() {}

    /// Sixty times a second, at normal game speed.
    virtual void tick(bool /*on_top*/) {}
    /// Whether the game speed assist slows it.
    [[nodiscard]] virtual bool follows_game_speed() const { return false; }

    /// `part` is how far the frame is from the last tick to the next.
    virtual void draw(paint::Canvas& canvas, float part, bool on_top) = 0;

    /// If so, closing the window only uncovers it and calls the next.
    [[nodiscard]] virtual bool has_unsaved_work() { return false; }
    virtual void ask_to_quit() {}

    /// The language has changed, and any text that it keeps must be made again.
    virtual void reword() {}

    /// It is being taken off the stack, or the game is ending.
    virtual void leave() {}
};

} // namespace ledgehop::app
