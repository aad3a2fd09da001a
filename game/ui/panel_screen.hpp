#pragma once

#include "ui/widgets.hpp"

namespace ledgehop::ui {

/// A screen that is made of widgets. The keys, the pad and the pointer move its focus.
class PanelScreen : public Screen {
public:
    explicit PanelScreen(ScreenContext& ui, std::size_t focus = 0) : ui_{ui}, focus_{focus} {}

    void press(const Press& press) override;
    void point(Point pixel) override;
    void click(Point pixel) override;

protected:
    /// Lists the widgets, back to front.
    virtual void compose(Widgets& widgets) = 0;

    [[nodiscard]] HitTest widgets_at(Point pixel);
    /// A click that replaces the problems on screen with any that its own action throws. Returns
    /// whether the click was on a panel.
    bool click_and_report(Point pixel);
    void draw_widgets(paint::Canvas& canvas);
    /// Dims the screens below first.
    void draw_as_dialog(paint::Canvas& canvas);

    ScreenContext& ui_;
    Point pointer_{-1, -1};

private:
    std::size_t focus_;
};

} // namespace ledgehop::ui
