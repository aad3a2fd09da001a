#include "app/editor/editor_screen.hpp"

#include "app/editor/bars.hpp"
#include "app/editor/body_panel.hpp"
#include "app/editor/commands.hpp"
#include "app/editor/layout.hpp"
#include "app/editor/map_view.hpp"
#include "app/editor/marks.hpp"
#include "app/editor/saving.hpp"
#include "trace/diagnostics.hpp"

namespace ledgehop::app {

void EditorScreen::press(const Press& press) {
    if (steering_.press(press, *this, pointer_))
        return;
    repeat_.press(press.control.id);
    run_key(press.control.on_pad && press.is(Action::back) ? "Escape" : press.control.id, false);
}

void EditorScreen::run_key(const std::string& key, bool is_repeat) {
    const EditorCommand* command =
        command_for(std::string{app_.controls.has_ctrl() ? "Ctrl+" : ""} +
                    (app_.controls.has_shift() ? "Shift+" : "") + key);
    if (command == nullptr || (is_repeat && !command->repeats))
        return;
    uncover();
    app_.notices.dismiss_problems();
    attempt(app_, [&] { run_command(desk_, *command); });
}

void EditorScreen::point(Point pixel) {
    if (is_panning_)
        desk_.view.pan(pointer_ - pixel);
    pointer_ = pixel;
    follow_pointer();
}

void EditorScreen::follow_pointer() {
    desk_.follow_origin();
    if (!view::is_over(pointer_, layout::map) && !desk_.bench.is_dragging())
        return;
    // Nothing is drawn where it cannot be seen.
    const Rect area = layout::map;
    desk_.cursor = desk_.view.to_map({std::clamp(pointer_.x, area.x, area.right() - 1),
                                      std::clamp(pointer_.y, area.y, area.bottom() - 1)});
    attempt(app_, [this] { desk_.bench.move(desk_.cursor); });
}

void EditorScreen::click(Point pixel) {
    uncover();
    release();
    if (click_panels(pixel) || !view::is_over(pixel, layout::map))
        return;
    if (app_.controls.is_down("Space"))
        is_panning_ = true;
    else
        press_on_map(pixel, false);
}

void EditorScreen::press_on_map(Point pixel, bool erases) {
    point(pixel);
    attempt(app_, [&] {
        desk_.bench.press({desk_.cursor, erases, app_.controls.has_shift(), desk_.reach()});
    });
}

void EditorScreen::release() {
    is_panning_ = false;
    attempt(app_, [this] { desk_.bench.release(); });
}

void EditorScreen::notice(const WindowEvent& event) {
    using Type = WindowEvent::Type;
    if (event.type == Type::right_click && view::is_over(event.pixel, layout::map) &&
        !is_over_panel(event.pixel))
        press_on_map(event.pixel, true);
    if (event.type == Type::middle_click) {
        release();
        pointer_ = event.pixel;
        is_panning_ = true;
    }
    if (event.type == Type::wheel && view::is_over(pointer_, layout::palette))
        palette_.scroll(event.down ? 1 : -1);
    if (event.type == Type::wheel && view::is_over(pointer_, layout::map))
        desk_.view.zoom(event.down ? -1 : 1, pointer_);
}

void EditorScreen::scroll() {
    const Controls& keys = app_.controls;
    const int speed = keys.has_ctrl() ? 0 : keys.has_shift() ? 40 : 12;
    const auto along = [&](const char* back, const char* on) {
        return (keys.is_down(on) ? speed : 0) - (keys.is_down(back) ? speed : 0);
    };
    Point way{along("D-pad left", "D-pad right"), along("D-pad up", "D-pad down")};
    if (!steering_.has_the_arrows())
        way = way + Point{along("Left", "Right"), along("Up", "Down")};
    has_arrow_from_trial_ = has_arrow_from_trial_ && way != Point{};
    if (has_arrow_from_trial_)
        way = {};
    // A drag that reaches the rim of the view takes the view along.
    if (const Rect inner = layout::map.grown(-4, -4); desk_.bench.is_dragging()) {
        const auto past = [](int at, int least, int most) {
            return at < least  ? std::max((at - least) / 4 - 4, -24)
                   : at > most ? std::min((at - most) / 4 + 8, 24)
                               : 0;
        };
        way = way + Point{past(pointer_.x, inner.x, inner.right()),
                          past(pointer_.y, inner.y, inner.bottom())};
    }
    if (way == Point{})
        return;
    desk_.view.pan(way);
    follow_pointer();
}

void EditorScreen::uncover() {
    if (!desk_.is_in_a_trial())
        return;
    has_arrow_from_trial_ = true;
    attempt(app_, [this] { desk_.return_from_trial(); });
}

void EditorScreen::tick(bool on_top) {
    if (on_top) {
        uncover();
        app_.music = {};
        steering_.tick(app_.controls, *this, pointer_);
        scroll();
        if (const std::optional<std::string> key = repeat_.tick(app_.controls))
            run_key(*key, true);
    }
    desk_.tick();
    if (const std::string verdict = verdict_of(desk_);
        std::exchange(logged_verdict_, verdict) != verdict)
        trace::debug("verdict: " + verdict);
}

void EditorScreen::compose(Widgets& widgets) {
    compose_body_panel(widgets, desk_);
    palette_.compose(widgets, desk_);
    compose_top_bar(widgets, desk_);
    compose_bottom_bar(widgets, desk_);
}

void EditorScreen::draw(paint::Canvas& canvas, float /*part*/, bool on_top) {
    if (on_top)
        uncover();
    if (desk_.is_in_a_trial())
        return;
    desk_.follow_origin();
    const bool is_pointing = on_top && view::is_over(pointer_, layout::map) && !is_panning_;
    draw_map(canvas, desk_, is_pointing && !desk_.bench.is_dragging());
    const Pen pen{canvas, app_.art.font(), desk_.view};
    if (desk_.shows_marks)
        draw_findings(pen, desk_);
    draw_tool_marks(pen, desk_, is_pointing);
    draw_panels(canvas);
    if (on_top)
        steering_.draw(canvas, pointer_);
}

bool EditorScreen::has_unsaved_work() {
    release();
    attempt(app_, [this] { desk_.notice_changes(true); });
    return desk_.has_unsaved_work();
}

void EditorScreen::ask_to_quit() {
    uncover();
    attempt(app_, [this] { leave_for(desk_, [&app = app_] { app.quit(); }); });
}

void EditorScreen::leave() {
    release();
    attempt(app_, [this] { desk_.settle_draft(); });
}

} // namespace ledgehop::app
