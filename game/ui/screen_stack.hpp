#pragma once

#include "ui/screen.hpp"

#include <memory>
#include <string>
#include <vector>

namespace ledgehop::ui {

/// The open screens. The game ends when none is left.
class ScreenStack {
public:
    explicit ScreenStack(Controls& controls) : controls_{controls} {}

    /// Puts the first screen on. The front end logs its name, once the window is ready for input.
    void start_with(std::shared_ptr<Screen> first) { screens_ = {std::move(first)}; }
    void push(std::shared_ptr<Screen> added);
    void pop();
    /// Replaces all screens with one, which a wipe uncovers.
    void go_to(std::shared_ptr<Screen> next);
    void clear();
    /// Clears the stack, unless a screen has unsaved work to ask about.
    void ask_to_quit();

    /// Null if the stack is empty. The copy keeps a screen alive while it takes itself off.
    [[nodiscard]] std::shared_ptr<Screen> top() const {
        return screens_.empty() ? nullptr : screens_.back();
    }
    [[nodiscard]] std::string top_name() const { return top() ? top()->name() : "none"; }

    [[nodiscard]] bool shows_status_bar() const;

    void tick();
    void draw(paint::Canvas& canvas, float part) const;

private:
    void note_new_top();

    Controls& controls_;
    std::vector<std::shared_ptr<Screen>> screens_;
    int ticks_since_wipe_ = 0;
};

} // namespace ledgehop::ui
