#pragma once

#include "ui/input/key_repeat.hpp"
#include "ui/panel_screen.hpp"

namespace ledgehop::ui {

/// A screen of buttons and cards, above a status bar. The arrows and Tab move the pointer from one
/// to the next, and confirming clicks, so all that the mouse can do the keyboard can too.
class DialogScreen : public PanelScreen {
public:
    using PanelScreen::PanelScreen;

    void press(const Press& press) override;
    void point(Point pixel) override;
    void click(Point pixel) override;
    void tick(bool on_top) override;
    void draw(paint::Canvas& canvas, float part, bool on_top) override;
    [[nodiscard]] bool has_status_bar() const override { return true; }

protected:
    virtual void close() { ui_.screens.pop(); }
    /// Ctrl+Z goes `back`, and Ctrl+Y does not.
    virtual void undo(bool /*back*/) {}
    /// Draws what lies behind the widgets. By default, that dims the screens below.
    virtual void draw_background(paint::Canvas& canvas);

    [[nodiscard]] Button close_button(std::string label);

    /// The top row of the screen's list. The wheel changes it, and the list keeps it in range.
    int first_row_ = 0;

private:
    /// Puts the pointer on one of the targets, if the keys are in use and it is on none.
    void settle_pointer(const std::vector<Rect>& targets);
    void move_pointer(const std::string& control);

    KeyRepeat repeat_;
    bool uses_keys_ = true;
};

/// The bar's background, with a tip in its first line.
void compose_status_bar(Widgets& widgets, const std::string& tip);

/// Pairs of a key and its effect, in the bar's second line.
void compose_key_hints(Widgets& widgets,
                       const std::vector<std::pair<std::string, std::string>>& hints);

} // namespace ledgehop::ui
