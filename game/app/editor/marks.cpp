#include "app/editor/marks.hpp"

#include "base/messages.hpp"
#include "editor/model/jump_arc.hpp"

namespace ledgehop::app {
namespace {

namespace color = paint::color;

Point top_of(Rect box) {
    return {box.center().x, box.y};
}

/// With a rim, since a shade alone is lost against some backdrops. The cells are in reading order.
void draw_area(const Pen& pen, const std::vector<level::Cell>& cells, paint::Color rim) {
    const level::CellRange seen = level::cells_under(pen.view.visible());
    for (const level::Cell cell : cells) {
        if (!seen.contains(cell))
            continue;
        const Rect box = pen.view.to_screen(cell.box());
        pen.canvas.fill(box, color::ink.faded(70));
        for (const auto& [way, side] : {std::pair{level::Cell{-1, 0}, Rect{box.x, box.y, 1, box.h}},
                                        {{1, 0}, {box.right() - 1, box.y, 1, box.h}},
                                        {{0, -1}, {box.x, box.y, box.w, 1}},
                                        {{0, 1}, {box.x, box.bottom() - 1, box.w, 1}}})
            if (!std::ranges::binary_search(cells, cell + way))
                pen.canvas.fill(side, rim);
    }
}

void draw_appraisal(const Pen& pen, const editor::Findings& findings) {
    const solver::SolveReport& appraisal = findings.appraisal;
    const bool is_open = findings.is_solving && !appraisal.proof;
    draw_area(pen, appraisal.reached, is_open ? color::white : color::coral);
    if (!appraisal.reached.empty()) {
        const Rect end = appraisal.status.furthest.box();
        pen.cross(end.center(), is_open ? color::white : color::coral);
        pen.label(top_of(end), is_open ? tr("still searching") : tr("the way ends"), color::white);
    }
    pen.trace(appraisal.path, color::lime);
    if (const std::optional<solver::TightMoment>& tight = appraisal.tightest) {
        pen.dot(tight->place, 8, color::orange);
        pen.label(tight->place - Point{0, 8},
                  tr_count("tightest: {} tick", "tightest: {} ticks", tight->window()),
                  color::orange);
    }
}

void draw_patrols(const Pen& pen, const std::vector<Point>& patrols) {
    const Rect visible = pen.view.visible();
    for (auto point = std::ranges::lower_bound(patrols, visible.x, {}, &Point::x);
         point != patrols.end() && point->x < visible.right(); ++point) {
        const Point pixel = pen.view.to_screen(*point);
        pen.canvas.fill({pixel.x - 1, pixel.y - 1, 2, 2}, color::red);
    }
}

void draw_wiring(const Pen& pen, const editor::Wiring& wiring) {
    constexpr std::array colors{color::gold, color::pink, color::mint, color::orange, color::sky};
    const Rect visible = pen.view.visible().grown(tile_size, tile_size);
    for (const auto& [signal, cells] : wiring) {
        const paint::Color shade = colors.at(static_cast<std::size_t>(signal) % colors.size());
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const level::Cell last = cells[std::max<std::size_t>(index, 1) - 1];
            if (!editor::range_between(last, cells[index]).box().overlaps(visible))
                continue;
            pen.line(last.box().center(), cells[index].box().center(), shade);
            pen.label(top_of(cells[index].box()), std::to_string(signal), shade);
        }
    }
}

void draw_trail(const Pen& pen, const Trial& trial, Point shift) {
    std::vector<Point> points;
    points.reserve(trial.trail.size());
    for (const Trial::Footstep& step : trial.trail)
        points.push_back(step.center + shift);
    pen.trace(points, color::white);
    const int floor = trial.game.level->stage.bounds().h + shift.y;
    for (std::size_t index = 1; index < points.size(); ++index)
        if (trial.trail[index].is_dead && !trial.trail[index - 1].is_dead)
            pen.cross({points[index].x, std::min(points[index].y, floor)}, color::white);
}

void draw_path(const Pen& pen, const level::Placement& body, const level::KindInfo& kind,
               paint::Color shade) {
    const Point home = body.cell.box().center();
    Point last = home;
    for (const Point point : editor::path_of(body, kind)) {
        pen.line(std::exchange(last, home + point), home + point, shade);
        pen.dot(last, 3, shade);
    }
}

void draw_handles(const Pen& pen, const std::vector<Point>& handles) {
    for (const Point& handle : handles)
        pen.dot(handle, 9, &handle == &handles.back() ? color::lime : color::white);
    if (handles.empty())
        return;
    const Point plus = pen.view.to_screen(handles.back());
    pen.canvas.fill({plus.x - 3, plus.y, 7, 1}, color::ink);
    pen.canvas.fill({plus.x, plus.y - 3, 1, 7}, color::ink);
}

void draw_edges_in_reach(const Pen& pen, const EditorSession& desk) {
    const editor::Margins sides = desk.bench.edges_at(desk.cursor, desk.reach());
    const Rect map = pen.view.to_screen(desk.stage().bounds());
    constexpr int bar = 6;
    pen.canvas.fill({map.x - bar, map.y, bar * sides.left, map.h}, color::gold);
    pen.canvas.fill({map.x, map.y - bar, map.w, bar * sides.top}, color::gold);
    pen.canvas.fill({map.right(), map.y, bar * sides.right, map.h}, color::gold);
    pen.canvas.fill({map.x, map.bottom(), map.w, bar * sides.bottom}, color::gold);
}

void draw_arcs(const Pen& pen, const EditorSession& desk, level::Cell cell) {
    // Pointing at the ground means standing on it.
    if (desk.stage().has(cell, level::tiles::ground))
        --cell.row;
    if (desk.stage().has(cell, level::tiles::walls))
        return;
    for (const Facing way : {Facing::left, Facing::right})
        for (const Point point : editor::jump_arc(desk.stage(), desk.tuning.player, cell, way))
            pen.dot(point + Point{0, physics::player_hitbox.h / 2}, 2, color::gold);
}

} // namespace

void draw_findings(const Pen& pen, const EditorSession& desk) {
    const editor::Findings* findings = desk.findings();
    if (findings != nullptr) {
        draw_appraisal(pen, *findings);
        draw_patrols(pen, findings->patrols);
    }
    if (const Trial* trial = desk.last_trial())
        draw_trail(pen, *trial, desk.trial_shift());
    for (const level::Placement& body : desk.stage().enemies())
        if (!body.settings.empty())
            draw_path(pen, body, desk.catalog().at(body.kind), color::silver);
    draw_wiring(pen, desk.wiring());
    if (findings == nullptr)
        return;
    for (const check::StageProblem& remark : findings->remarks) {
        if (!remark.cell)
            continue;
        pen.frame(remark.cell->box(), color::coral);
        pen.label(top_of(remark.cell->box()), "!", color::coral);
    }
}

void draw_tool_marks(const Pen& pen, const EditorSession& desk, bool is_pointing) {
    const editor::Workbench& bench = desk.bench;
    if (const std::optional<level::CellRange> range = bench.selection.range())
        pen.frame(range->box(), color::gold);
    if (const std::optional<level::Placement> body = bench.selection.body())
        draw_path(pen, *body, desk.catalog().at(body->kind), color::white);
    draw_handles(pen, bench.handles());
    if (const std::optional<editor::Preview> preview = bench.preview()) {
        pen.frame(preview->range.box(), color::white);
        pen.label(desk.cursor, tr("{} x {}", preview->range.columns(), preview->range.rows()),
                  color::white);
    } else if (is_pointing && !bench.is_dragging()) {
        draw_edges_in_reach(pen, desk);
    }
    const level::Cell cell = level::cell_of(desk.cursor);
    if (!is_pointing || !desk.stage().contains(cell))
        return;
    pen.canvas.outline(pen.view.to_screen(cell.box()), color::white);
    if (desk.shows_arc)
        draw_arcs(pen, desk, cell);
}

} // namespace ledgehop::app
