#include "editor/model/workbench.hpp"

#include "editor/model/bodies.hpp"

#include <utility>

namespace ledgehop::editor {

void Workbench::press(Click click) {
    release();
    pointer_ = click.point;
    if (const std::optional<Clip> clip = std::exchange(floating_, std::nullopt)) {
        if (!click.erases)
            selection.select(
                editor::paste(document_, *clip, floating_range(*clip).first, !click.shift));
    } else if (!press_handle(click)) {
        if (const Margins sides = edges_at(click.point, click.reach);
            sides != Margins{} && !click.erases)
            gesture_ = drag_edges(document_, sides);
        else
            use_tool(click);
    }
    document_.commit();
    move(click.point);
}

bool Workbench::press_handle(Click click) {
    const std::vector<Point> all = handles();
    const auto held = std::ranges::find_if(all, [&](Point handle) {
        return std::abs(handle.x - click.point.x) <= click.reach &&
               std::abs(handle.y - click.point.y) <= click.reach;
    });
    if (held == all.end() || (click.erases && held + 1 == all.end()))
        return false;
    level::Placement body = selection.body().value();
    const level::KindInfo& kind = catalog_.at(body.kind);
    if (click.erases) {
        std::vector<Point> path = path_of(body, kind);
        path.erase(path.begin() + (held - all.begin()));
        set_path(body, kind, path);
        selection.set_body(body);
    } else {
        gesture_ = drag_path_point(document_, selection, kind,
                                   static_cast<std::size_t>(held - all.begin()),
                                   click.shift ? tile_size / 4 : tile_size);
    }
    return true;
}

void Workbench::use_tool(Click click) {
    const level::Cell cell = level::cell_of(click.point);
    const std::optional<Brush> loaded =
        click.erases ? std::nullopt : std::optional{Brush{brush, click.shift}};
    if (tool == Tool::select && !click.erases) {
        const auto is_selected = [&] {
            const std::optional<level::CellRange> range = selection.range();
            return range && range->contains(cell);
        };
        // A body can be picked up and carried in one go.
        const Grid& grid = document_.grid();
        const bool is_new_body =
            !is_selected() && grid.whole().contains(cell) && grid.has_body(cell);
        if (is_new_body)
            selection.select({cell, cell});
        gesture_ = is_selected() ? move_selected(selection) : select_cells(selection);
        return;
    }
    selection.clear();
    if (tool == Tool::pick && !click.erases) {
        if (const std::optional<maps::Meaning> meaning = meaning_in(document_.grid(), cell))
            choose(*meaning);
    } else if (tool == Tool::fill) {
        fill(document_, cell, loaded.value_or(Brush{{}}));
    } else if (tool == Tool::rectangle) {
        gesture_ = draw_rectangle(document_, loaded);
    } else {
        gesture_ = stroke(document_, loaded);
        if (loaded && brush.enemy)
            selection.select({cell, cell});
    }
}

void Workbench::move(Point point) {
    pointer_ = point;
    // The gesture is moved out meanwhile, so that throwing ends it.
    if (std::unique_ptr<Gesture> gesture = std::move(gesture_)) {
        gesture->move(point);
        gesture_ = std::move(gesture);
    }
}

void Workbench::release() {
    if (const std::unique_ptr<Gesture> gesture = std::move(gesture_))
        gesture->finish();
    document_.commit();
}

std::optional<Preview> Workbench::preview() const {
    if (floating_)
        return Preview{floating_range(*floating_), &*floating_};
    return gesture_ ? gesture_->preview() : std::nullopt;
}

level::CellRange Workbench::floating_range(const Clip& clip) const {
    const level::Cell first =
        level::cell_of(pointer_) - level::Cell{clip.columns() / 2, clip.rows() / 2};
    return {first, first + level::Cell{clip.columns() - 1, clip.rows() - 1}};
}

bool Workbench::cancel() {
    if (gesture_ || floating_) {
        gesture_.reset();
        floating_.reset();
        document_.revert();
        return true;
    }
    const bool had_selection = selection.range().has_value();
    selection.clear();
    return had_selection;
}

void Workbench::choose(maps::Meaning meaning) {
    brush = std::move(meaning);
    floating_.reset();
    selection.clear();
    if (tool == Tool::pick || tool == Tool::select)
        tool = Tool::brush;
}

void Workbench::forget_unless(const std::function<bool(const level::Placement&)>& test) {
    if (brush.enemy && !test(*brush.enemy))
        brush = Brush{}.meaning;
    for (std::optional<Clip>* each : {&floating_, &clipboard})
        if (std::optional<Clip>& clip = *each; clip && !std::ranges::all_of(clip->enemies(), test))
            clip.reset();
}

void Workbench::mirror() {
    if (floating_)
        floating_ = mirrored(*floating_, catalog_);
    else if (selection.range())
        selection.mirror();
    else if (brush.enemy)
        brush.enemy = mirrored(*brush.enemy, catalog_);
    else
        brush.tiles = mirrored(brush.tiles);
}

std::vector<Point> Workbench::handles() const {
    const std::optional<level::Placement> body = selection.body();
    if (!body || path_param(catalog_.at(body->kind)) == nullptr)
        return {};
    std::vector<Point> points = path_of(*body, catalog_.at(body->kind));
    points.push_back((points.empty() ? Point{} : points.back()) + Point{tile_size, -tile_size});
    for (Point& point : points)
        point = point + body->cell.box().center();
    return points;
}

Margins Workbench::edges_at(Point point, int reach) const {
    const Rect map = document_.grid().whole().box();
    if (!map.grown(2 * reach, 2 * reach).overlaps({point.x, point.y, 1, 1}))
        return {};
    return {point.x < map.x ? 1 : 0, point.y < map.y ? 1 : 0, point.x >= map.right() ? 1 : 0,
            point.y >= map.bottom() ? 1 : 0};
}

} // namespace ledgehop::editor
