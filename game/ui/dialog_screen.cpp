#include "ui/dialog_screen.hpp"

#include "base/messages.hpp"
#include "ui/geometry.hpp"
#include "ui/navigation.hpp"

namespace ledgehop::ui {

void DialogScreen::press(const Press& press) {
    constexpr int rows_a_page = 3;
    const std::string& id = press.control.id;
    if (ui_.controls.has_ctrl()) {
        if (id == "Z" || id == "Y")
            ui_.notices.try_or_warn([&] { undo(id == "Z" && !ui_.controls.has_shift()); });
    } else if (press.is(Action::back) || press.control.touch_word == "pause") {
        ui_.notices.try_or_warn([this] { close(); });
    } else if (id.empty() && (press.is(Action::up) || press.is(Action::down))) { // As the wheel.
        first_row_ += press.is(Action::down) ? 1 : -1;
    } else if (id == "Page Up" || id == "Page Down") {
        first_row_ += id == "Page Up" ? -rows_a_page : rows_a_page;
    } else if (id == "Tab" || direction_of(id) != Point{}) {
        repeat_.press(id);
        move_pointer(id);
    } else if (press.is(Action::confirm)) {
        settle_pointer(widgets_at(pointer_).targets);
        click_and_report(pointer_);
    }
}

void DialogScreen::settle_pointer(const std::vector<Rect>& targets) {
    if (uses_keys_ && !targets.empty() && !target_at(targets, pointer_))
        pointer_ = is_over(pointer_, whole_screen) ? step_to_target(targets, pointer_, {})
                                                   : targets.front().center();
}

void DialogScreen::move_pointer(const std::string& control) {
    uses_keys_ = true;
    const std::vector<Rect> targets = widgets_at(pointer_).targets;
    settle_pointer(targets);
    const std::optional<Rect> current = target_at(targets, pointer_);
    if (control != "Tab" || !current) {
        pointer_ = step_to_target(targets, pointer_, direction_of(control));
        return;
    }
    const auto index =
        static_cast<std::size_t>(std::ranges::find(targets, *current) - targets.begin());
    const std::size_t step = ui_.controls.has_shift() ? targets.size() - 1 : 1;
    pointer_ = targets[(index + step) % targets.size()].center();
}

void DialogScreen::point(Point pixel) {
    pointer_ = pixel;
    uses_keys_ = false;
}

void DialogScreen::click(Point pixel) {
    point(pixel);
    click_and_report(pixel);
}

void DialogScreen::tick(bool on_top) {
    if (const std::optional<std::string> key = repeat_.tick(ui_.controls); key && on_top)
        move_pointer(*key);
}

void DialogScreen::draw_background(paint::Canvas& canvas) {
    canvas.fill(whole_screen, paint::color::ink.faded(150));
}

void DialogScreen::draw(paint::Canvas& canvas, float /*part*/, bool on_top) {
    draw_background(canvas);
    Widgets widgets{ui_, canvas, on_top ? pointer_ : Point{-1, -1}, 0};
    compose(widgets);
    if (on_top && uses_keys_) {
        settle_pointer(widgets.hits.targets);
        draw_focus_ring(canvas, widgets.hits.targets, pointer_);
    }
    compose_status_bar(widgets, std::string{widgets.hits.tip});
    compose_key_hints(widgets, {{tr("Arrows, Tab"), tr("move")},
                                {tr("Enter"), tr("choose")},
                                {tr("Wheel, Page Up, Page Down"), tr("scroll")},
                                {tr("Esc"), tr("go back")}});
}

Button DialogScreen::close_button(std::string label) {
    return {std::move(label), [this] { close(); }};
}

void compose_status_bar(Widgets& widgets, const std::string& tip) {
    widgets.panel(status_bar);
    widgets.text(tip, {6, status_bar.y - 1}, status_bar.w - 12, paint::color::gold);
}

void compose_key_hints(Widgets& widgets,
                       const std::vector<std::pair<std::string, std::string>>& hints) {
    Point position{6, status_bar.y + 15};
    for (const auto& [how, what] : hints) {
        position.x += widgets.text(how, position, screen.w, paint::color::sky) + 4;
        position.x += widgets.text(what, position, screen.w, paint::color::steel) + 12;
    }
}

} // namespace ledgehop::ui
