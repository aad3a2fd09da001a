// The widgets of menus, panels and the editor. They are immediate-mode: a screen lists them afresh
// for each frame and each event, and keeps only the pointer's position and the focus.
#pragma once

#include "ui/screen_context.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::ui {

using Callback = std::function<void()>;

struct Button {
    std::string label;
    Callback action; ///< A button without an action is greyed out.
    std::string tip{};
    bool is_on = false;
    bool is_faint = false; ///< The label stands in for a value that has not been given.
};

struct MenuItem {
    std::string label;
    Callback choose{};
    std::function<std::string()> value{}; ///< Shown on the right.
    /// Called with -1 or 1. If there is no `choose`, confirming adjusts too.
    std::function<void(int)> adjust{};

    /// Chooses or adjusts the item, if the press asks for that.
    void operate(const Press& press, SoundQueue& sounds) const;
};

/// What a pass over the widgets has found.
struct HitTest {
    // The widget under the pointer.
    Callback action;
    std::string tip;
    bool is_over_panel = false;
    std::optional<std::size_t> hovered; ///< Its index in `focusable`, if it can take the focus.

    std::vector<Rect> targets; ///< Of all that can be clicked, in the order of composing.
    std::vector<MenuItem> focusable;
    bool is_horizontal = false; ///< Left and right move the focus, as well as up and down.
};

/// Draws widgets, and notes which is under the pointer.
class Widgets {
public:
    static constexpr int row_height = 20;
    static constexpr int menu_row_height = 30;
    static constexpr int label_width = 104;

    /// `focus` counts the widgets that can take the focus, in the order in which they are added.
    Widgets(ScreenContext& ui, paint::Canvas& target, Point pointer, std::size_t focus)
        : canvas{target}, font{ui.art.font()}, ui_{ui}, pointer_{pointer}, focus_{focus} {}

    // Backgrounds, which clicks do not pass through: a flat one, and one with a rim.
    void panel(Rect box);
    void framed_panel(Rect box);

    void heading(std::string_view words, Point at, int room);
    /// Small text in a row whose top left is `at`, cut to `room`. Returns the text's width.
    int text(std::string_view words, Point at, int room, paint::Color color = paint::color::cream);
    /// Returns the paragraph's height.
    int paragraph(std::string_view words, Point at, int room, paint::Color color);
    /// As wide as its label, unless a width is given. Moves `position` to the button's right.
    void button(Point& position, Button button, int width = 0);
    /// Buttons side by side, in as many rows as `room` needs. Moves `position` below them.
    void button_rows(Point& position, int room, const std::vector<Button>& buttons);
    /// A label, and a button that fills the rest of `room`. Moves `position` below them.
    void field(Point& position, std::string_view label, Button value, int room);

    // `box` gives a menu's top left and its width.
    void menu(const std::vector<MenuItem>& items, Rect box);
    void menu_bar(const std::vector<MenuItem>& items, Rect box);
    /// The width of a menu in which no label is cut.
    [[nodiscard]] int menu_width(const std::vector<MenuItem>& items) const;

    // These two make a widget of what the caller draws.
    /// Returns whether the pointer is in the box.
    bool hotspot(Rect box, Callback action, std::string tip);
    /// Returns whether the widget has the focus.
    bool focusable(Rect box, MenuItem item = {});

    paint::Canvas& canvas;
    paint::Font& font;
    HitTest hits;

private:
    void menu_item(const MenuItem& item, Rect row);

    ScreenContext& ui_;
    Point pointer_;
    std::size_t focus_;
};

/// Lays out the widgets without showing them.
[[nodiscard]] HitTest hit_test(ScreenContext& ui, Point pointer, std::size_t focus,
                               const std::function<void(Widgets&)>& compose);

} // namespace ledgehop::ui
