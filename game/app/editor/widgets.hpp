// The editor's panels. Each frame says anew what is in them, so they keep no state.
#pragma once

#include "app/app.hpp"

#include <functional>

namespace ledgehop::app {

using Callback = std::function<void()>;

/// Shows what it throws as a warning. Returns whether it went through.
bool attempt(App& app, const Callback& deed);

struct Button {
    std::string label;
    Callback deed; ///< Without one it is greyed out.
    std::string tip{};
    bool is_on = false;
};

/// Draws the parts of panels, and notes which is under the pointer.
class Widgets {
public:
    static constexpr int row_height = 20;

    Widgets(paint::Canvas& target, paint::Font& letters, Point pointer)
        : canvas{target}, font{letters}, pointer_{pointer} {}

    /// Clicks do not go through it.
    void panel(Rect box);
    /// In a row whose top left is `at`, cut to `room`. Returns its width.
    int text(std::string_view words, Point at, int room, paint::Color color = paint::color::cream);
    /// Returns its height.
    int paragraph(std::string_view words, Point at, int room, paint::Color color);
    /// As wide as its label, unless a width is given. It moves the pen to its right.
    void button(Point& pen, Button button, int width = 0);
    /// For what the caller draws itself. Returns whether the pointer is in it.
    bool hotspot(Rect box, Callback on_click, std::string about);

    paint::Canvas& canvas;
    paint::Font& font;

    // Of what is under the pointer.
    Callback deed;
    std::string tip;
    bool is_over_panel = false;

private:
    Point pointer_;
};

/// A screen of such panels.
class PanelScreen : public Screen {
public:
    explicit PanelScreen(App& app) : app_{app} {}

    void point(Point pixel) override { pointer_ = pixel; }
    void click(Point pixel) override { click_panels(pixel); }

protected:
    virtual void compose(Widgets& widgets) = 0;
    /// Returns whether a panel was there.
    bool click_panels(Point pixel);
    [[nodiscard]] bool is_over_panel(Point pixel);
    void draw_panels(paint::Canvas& canvas);

    App& app_;
    Point pointer_{-1, -1};
};

} // namespace ledgehop::app
