#include "ui/panel_screen.hpp"

#include "ui/geometry.hpp"

#include <utility>

namespace ledgehop::ui {

void PanelScreen::press(const Press& press) {
    const HitTest hits = widgets_at(pointer_);
    const std::size_t count = hits.focusable.size();
    if (count == 0)
        return;
    const bool sideways = press.is(Action::menu_left) || press.is(Action::menu_right);
    if (!press.is(Action::up) && !press.is(Action::down) && !(sideways && hits.is_horizontal))
        return hits.focusable.at(focus_).operate(press, ui_.sounds);
    const bool backward = press.is(Action::up) || press.is(Action::menu_left);
    focus_ = (focus_ + (backward ? count - 1 : 1)) % count;
    ui_.sounds.play("menu_move");
}

void PanelScreen::point(Point pixel) {
    pointer_ = pixel;
    const std::size_t hovered = widgets_at(pixel).hovered.value_or(focus_);
    if (std::exchange(focus_, hovered) != hovered)
        ui_.sounds.play("menu_move");
}

void PanelScreen::click(Point pixel) {
    point(pixel);
    if (const Callback action = widgets_at(pixel).action)
        action();
}

HitTest PanelScreen::widgets_at(Point pixel) {
    return hit_test(ui_, pixel, focus_, [this](Widgets& widgets) { compose(widgets); });
}

bool PanelScreen::click_and_report(Point pixel) {
    pointer_ = pixel;
    const HitTest hits = widgets_at(pixel);
    ui_.notices.dismiss_problems();
    if (hits.action)
        ui_.notices.try_or_warn(hits.action);
    return hits.is_over_panel;
}

void PanelScreen::draw_widgets(paint::Canvas& canvas) {
    Widgets widgets{ui_, canvas, pointer_, focus_};
    compose(widgets);
}

void PanelScreen::draw_as_dialog(paint::Canvas& canvas) {
    canvas.fill(whole_screen, paint::color::ink.faded(110));
    draw_widgets(canvas);
}

} // namespace ledgehop::ui
