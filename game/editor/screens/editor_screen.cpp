#include "editor/screens/editor_screen.hpp"

#include "editor/screens/bars.hpp"
#include "editor/screens/body_panel.hpp"
#include "editor/screens/commands.hpp"
#include "editor/screens/layout.hpp"
#include "editor/screens/legend_tool.hpp"
#include "editor/screens/map_view.hpp"
#include "editor/screens/marks.hpp"
#include "editor/screens/palette.hpp"
#include "editor/screens/saving.hpp"
#include "trace/diagnostics.hpp"
#include "ui/navigation.hpp"

namespace ledgehop::editor {

void EditorScreen::press(const ui::Press& press) {
    const std::string& id = press.control.id;
    if (id == "Tab")
        return switch_arrows();
    if (!session_.palette.is_typing && cursor_.press(press, *this, pointer_))
        return;
    repeat_.press(id);
    run_key(press.control.on_pad && press.is(ui::Action::back) ? "Escape" : id, false);
}

void EditorScreen::switch_arrows() {
    const bool was_searching = std::exchange(session_.palette.is_typing, false);
    release();
    cursor_.show(true);
    if (arrows_ == Arrows::cross_the_widgets)
        last_widget_ = pointer_;
    arrows_ = arrows_ == Arrows::cross_the_map || was_searching ? Arrows::cross_the_widgets
                                                                : Arrows::cross_the_map;
    if (arrows_ == Arrows::cross_the_map)
        return point_at(level::cell_of(session_.cursor));
    // A selected body's panel comes first, since it lies over the map.
    const std::vector<Rect> targets = widgets_at(pointer_).targets;
    const bool has_panel = ui::is_over(targets.front().center(), layout::map) && !was_searching;
    const Point first_item{layout::palette.x + 30, layout::palette.y + 100};
    move_pointer(
        has_panel
            ? targets.front().center()
            : ui::step_to_target(
                  targets, was_searching ? first_item : last_widget_.value_or(first_item), {}));
}

void EditorScreen::point_at(level::Cell cell) {
    const level::CellRange whole = session_.document.grid().whole();
    const Point center = level::Cell{std::clamp(cell.column, 0, whole.last.column),
                                     std::clamp(cell.row, 0, whole.last.row)}
                             .box()
                             .center();
    session_.view.reveal(center);
    move_pointer(session_.view.to_screen(center));
}

void EditorScreen::step_pointer(Point way) {
    if (arrows_ == Arrows::cross_the_map)
        point_at(level::cell_of(session_.cursor) + level::Cell{way.x, way.y});
    else
        move_pointer(ui::step_to_target(widgets_at(pointer_).targets, pointer_, way));
}

void EditorScreen::run_key(const std::string& key, bool is_repeat) {
    if (session_.palette.is_typing && !ui_.controls.has_ctrl() && key != "F5")
        return press_in_search(session_, key);
    if (const Point way = ui::direction_of(key);
        way != Point{} && arrows_ != Arrows::pan && !ui_.controls.has_ctrl())
        return step_pointer(way);
    const EditorCommand* command = command_for(std::string{ui_.controls.has_ctrl() ? "Ctrl+" : ""} +
                                               (ui_.controls.has_shift() ? "Shift+" : "") + key);
    if (command == nullptr || (is_repeat && !command->repeats))
        return;
    end_any_playtest();
    ui_.notices.dismiss_problems();
    ui_.notices.try_or_warn([&] { run_command(session_, *command); });
    // The command may have moved the view, or gone to a mark.
    if (arrows_ == Arrows::cross_the_map)
        point_at(level::cell_of(ui::is_over(session_.cursor, session_.view.visible())
                                    ? session_.cursor
                                    : session_.view.visible().center()));
}

void EditorScreen::point(Point pixel) {
    arrows_ = Arrows::pan;
    cursor_.show(false);
    move_pointer(pixel);
}

void EditorScreen::move_pointer(Point pixel) {
    if (is_panning_)
        session_.view.pan(pointer_ - pixel);
    pointer_ = pixel;
    follow_pointer();
}

void EditorScreen::follow_pointer() {
    session_.follow_document();
    if (arrows_ == Arrows::cross_the_widgets ||
        (!ui::is_over(pointer_, layout::map) && !session_.bench.is_dragging()))
        return;
    // Clamp the cursor, so that a drag paints nothing out of sight.
    const Rect area = layout::map;
    session_.cursor = session_.view.to_map({std::clamp(pointer_.x, area.x, area.right() - 1),
                                            std::clamp(pointer_.y, area.y, area.bottom() - 1)});
    ui_.notices.try_or_warn([this] { session_.bench.move(session_.cursor); });
}

void EditorScreen::click(Point pixel) {
    end_any_playtest();
    release();
    session_.palette.is_typing = false;
    // The keyboard's cursor reaches the cells under a body's panel too.
    const bool is_on_the_map = arrows_ == Arrows::cross_the_map && pixel == pointer_;
    if (!is_on_the_map && (click_and_report(pixel) || !ui::is_over(pixel, layout::map) ||
                           arrows_ == Arrows::cross_the_widgets))
        return;
    if (ui_.controls.is_down("Space"))
        is_panning_ = true;
    else
        press_on_map(pixel, false);
}

void EditorScreen::press_on_map(Point pixel, bool erases) {
    move_pointer(pixel);
    if (session_.legend)
        return ask_about_cursor(session_);
    ui_.notices.try_or_warn([&] {
        session_.bench.press({session_.cursor, erases, ui_.controls.has_shift(), session_.reach()});
    });
}

void EditorScreen::release() {
    is_panning_ = false;
    ui_.notices.try_or_warn([this] { session_.bench.release(); });
}

void EditorScreen::handle(const ui::WindowEvent& event) {
    session_.last_input_tick = session_.ticks;
    using Type = ui::WindowEvent::Type;
    if (event.type == Type::right_click && ui::is_over(event.pixel, layout::map) &&
        (arrows_ == Arrows::cross_the_map || !widgets_at(event.pixel).is_over_panel))
        press_on_map(event.pixel, true);
    if (event.type == Type::text && session_.palette.is_typing)
        type_in_search(session_, event.control);
    if (event.type == Type::middle_click) {
        release();
        pointer_ = event.pixel;
        is_panning_ = true;
    }
    if (event.type == Type::wheel && ui::is_over(pointer_, layout::palette))
        session_.palette.first_row += event.down ? 1 : -1;
    if (event.type == Type::wheel && ui::is_over(pointer_, layout::map))
        session_.view.zoom(event.down ? -1 : 1, pointer_);
}

void EditorScreen::scroll() {
    if (arrows_ != Arrows::pan)
        return;
    const ui::Controls& keys = ui_.controls;
    const int speed = keys.has_ctrl() ? 0 : keys.has_shift() ? 40 : 12;
    const auto along = [&](const char* back, const char* on) {
        return (keys.is_down(on) ? speed : 0) - (keys.is_down(back) ? speed : 0);
    };
    Point way{along("D-pad left", "D-pad right") + along("Left", "Right"),
              along("D-pad up", "D-pad down") + along("Up", "Down")};
    is_arrow_held_over_ = is_arrow_held_over_ && way != Point{};
    if (is_arrow_held_over_)
        way = {};
    // A drag that reaches the edge of the view scrolls the view.
    if (const Rect inner = layout::map.grown(-4, -4); session_.bench.is_dragging()) {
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
    session_.view.pan(way);
    follow_pointer();
}

void EditorScreen::end_any_playtest() {
    if (!session_.is_playtesting())
        return;
    is_arrow_held_over_ = true;
    ui_.notices.try_or_warn([this] { session_.end_playtest(); });
}

void EditorScreen::tick(bool on_top) {
    if (on_top) {
        end_any_playtest();
        ui_.sounds.music = {};
        cursor_.tick(ui_.controls, *this, pointer_);
        scroll();
        if (const std::optional<std::string> key = repeat_.tick(ui_.controls))
            run_key(*key, true);
    }
    session_.tick();
    if (const std::string verdict = verdict_of(session_);
        std::exchange(logged_verdict_, verdict) != verdict)
        trace::debug("verdict: " + verdict);
}

void EditorScreen::compose(ui::Widgets& widgets) {
    if (session_.legend) {
        compose_legend_panel(widgets, session_);
    } else {
        compose_body_panel(widgets, session_);
        compose_palette(widgets, session_);
    }
    compose_top_bar(widgets, session_);
    compose_bottom_bar(widgets, session_, arrows_ != Arrows::pan);
}

void EditorScreen::draw(paint::Canvas& canvas, float /*part*/, bool on_top) {
    if (on_top)
        end_any_playtest();
    if (session_.is_playtesting())
        return;
    session_.follow_document();
    const bool is_pointing = on_top && arrows_ != Arrows::cross_the_widgets &&
                             ui::is_over(pointer_, layout::map) && !is_panning_;
    draw_map(canvas, session_, is_pointing && !session_.bench.is_dragging() && !session_.legend);
    const Overlay overlay{canvas, ui_.art.font(), session_.view};
    if (session_.legend)
        draw_collision(overlay, session_);
    if (session_.shows_marks)
        draw_findings(overlay, session_);
    draw_tool_marks(overlay, session_, is_pointing);
    draw_widgets(canvas);
    if (on_top && arrows_ == Arrows::cross_the_widgets)
        ui::draw_focus_ring(canvas, widgets_at(pointer_).targets, pointer_);
    else if (on_top)
        cursor_.draw(canvas, pointer_);
}

bool EditorScreen::has_unsaved_work() {
    release();
    ui_.notices.try_or_warn([this] { session_.notice_changes(true); });
    return session_.has_unsaved_work();
}

void EditorScreen::ask_to_quit() {
    end_any_playtest();
    ui_.notices.try_or_warn(
        [this] { confirm_leaving(session_, [&screens = ui_.screens] { screens.clear(); }); });
}

void EditorScreen::interrupt() {
    ui_.notices.try_or_warn([this] { session_.settle_draft(); });
}

void EditorScreen::leave() {
    release();
    interrupt();
}

} // namespace ledgehop::editor
