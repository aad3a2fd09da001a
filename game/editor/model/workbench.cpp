#include "editor/model/workbench.hpp"

#include "editor/model/bodies.hpp"
#include "editor/model/hills.hpp"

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
    const level::KindInfo& kind = rules_.catalog.at(body.kind);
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
    if (tool == Tool::select && !click.erases)
        return begin_selecting(cell);
    selection.clear();
    if (const Layer decorated = layer())
        return decorate(*decorated, cell, click.erases);
    if (click.erases)
        return use_eraser(cell);

    const Brush loaded{brush, click.shift};
    if (tool == Tool::pick) {
        if (const std::optional<maps::Meaning> meaning = meaning_in(document_.grid(), cell))
            choose(*meaning);
    } else if (tool == Tool::fill) {
        fill(document_, cell, loaded);
    } else if (tool == Tool::rectangle) {
        gesture_ = draw_rectangle(
            [this, loaded](level::CellRange range) { paint(document_, range, loaded); });
    } else {
        use_brush(cell, loaded);
    }
}

void Workbench::begin_selecting(level::Cell cell) {
    const Grid& grid = document_.grid();
    const std::optional<level::CellRange> range = selection.range();
    std::optional<level::Cell> grabbed;
    // A body or a prop can be picked up and carried in one go.
    if (const Layer decorated = layer(); decorated && decorated != maps::DecorLayer::walls)
        grabbed = piece_over(document_.decoration(), *decorated, cell, prop_box);
    else if (!decorated && grid.whole().contains(cell) && grid.has_body(cell))
        grabbed = cell;
    const bool is_selected = range && range->contains(cell);
    if (!is_selected && !(grabbed && grid.whole().contains(*grabbed))) {
        gesture_ = select_cells(selection);
        return;
    }
    if (!is_selected)
        selection.select({*grabbed, *grabbed});
    gesture_ = move_selected(document_, selection, rules_);
}

void Workbench::use_brush(level::Cell cell, const Brush& loaded) {
    const Grid& grid = document_.grid();
    const Bodies here =
        !loaded.adds && grid.whole().contains(cell) ? grid.bodies_at(cell) : Bodies{};
    if (!here.empty() && can_hold(here.back(), brush, rules_.catalog)) {
        put_inside(document_, rules_.catalog, here.back(), brush);
    } else if (!here.empty() &&
               (brush.enemy || param_with(rules_.catalog.at(here.back().kind),
                                          level::ParamChoice::signal) != nullptr)) {
        return begin_selecting(cell); // A device can be wired with any brush in hand.
    } else if (moves_a_tile(loaded)) {
        gesture_ = drag_out(document_, [this, loaded](level::Cell /*first*/, level::Cell last) {
            paint(document_, last, loaded);
        });
    } else if (!loaded.adds && brush.tiles.has(level::tiles::slopes)) {
        gesture_ = draw_hill(document_, brush.tiles);
    } else if (!loaded.adds && brush.enemy &&
               comes_in_pairs(rules_.catalog.at(brush.enemy->kind))) {
        gesture_ = drag_out(document_, [this, loaded](level::Cell first, level::Cell last) {
            const std::optional<level::Cell> second = first == last ? partner_cell(first) : last;
            const level::CellRange whole = document_.grid().whole();
            if (second && whole.contains(first) && whole.contains(*second))
                place_pair(document_, rules_, loaded.meaning.enemy.value(), first, *second);
            else
                paint(document_, first, loaded);
        });
    } else {
        gesture_ = stroke([this, loaded](level::Cell each) { paint(document_, each, loaded); });
    }
    if (brush.enemy || (!gesture_ && grid.has_body(cell)))
        selection.select({cell, cell});
}

std::optional<level::Cell> Workbench::partner_cell(level::Cell first) const {
    const Grid& grid = document_.grid();
    for (const int across : {4, 3, 2, -4, -3, -2, 1, -1})
        if (const level::Cell cell = first + level::Cell{across, 0};
            grid.whole().contains(cell) && grid.tiles_at(cell).empty() && !grid.has_body(cell))
            return cell;
    return std::nullopt;
}

void Workbench::use_eraser(level::Cell cell) {
    const auto erase_range = [this, before = document_.stage()](level::CellRange range) {
        erase(document_, range, *before);
    };
    if (tool == Tool::fill)
        fill(document_, cell, Brush{{}});
    else if (tool == Tool::rectangle)
        gesture_ = draw_rectangle(erase_range);
    else
        gesture_ = stroke([erase_range](level::Cell each) { erase_range({each, each}); });
}

void Workbench::decorate(maps::DecorLayer layer, level::Cell cell, bool erases) {
    const bool is_wall = layer == maps::DecorLayer::walls;
    if (tool == Tool::pick && !erases) {
        if (const auto found = piece_over(document_.decoration(), layer, cell, prop_box))
            choose(layer, *document_.decoration().at(layer, *found));
    } else if (tool == Tool::fill && is_wall) {
        fill_wall(document_, cell, erases ? std::nullopt : std::optional{piece()});
    } else if (tool == Tool::rectangle) {
        gesture_ = draw_rectangle([this, layer, erases](level::CellRange range) {
            erases ? erase_pieces(document_, layer, range)
                   : paint_pieces(document_, layer, range, piece(), prop_box);
        });
    } else if (erases) {
        gesture_ = stroke([this, layer](level::Cell each) {
            if (const auto found = piece_over(document_.decoration(), layer, each, prop_box))
                document_.set_piece(layer, *found, std::nullopt);
        });
    } else {
        // A stroke sets large props side by side, and not one in each cell.
        gesture_ = stroke([this, layer, is_wall, last = Rect{}](level::Cell each) mutable {
            const Rect box = is_wall ? each.box() : prop_box(piece(), each);
            if (last.w > 0 && box.overlaps(last))
                return;
            last = box;
            paint_pieces(document_, layer, {each, each}, piece(), prop_box);
        });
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
        level::cell_of(pointer_) - level::Cell{clip.stage.columns() / 2, clip.stage.rows() / 2};
    return {first, first + level::Cell{clip.stage.columns() - 1, clip.stage.rows() - 1}};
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
    set_layer(std::nullopt);
    take_up_brush();
}

void Workbench::choose(maps::DecorLayer layer, maps::Piece piece) {
    (layer == maps::DecorLayer::walls ? wall_ : prop_) = std::move(piece);
    set_layer(layer);
    take_up_brush();
}

void Workbench::set_layer(Layer layer) {
    if (std::exchange(selection.layer, layer) != layer)
        selection.clear();
}

void Workbench::take_up_brush() {
    floating_.reset();
    selection.clear();
    if (tool == Tool::pick || tool == Tool::select)
        tool = Tool::brush;
}

void Workbench::forget_unless(const std::function<bool(const level::Placement&)>& test) {
    if (brush.enemy && !test(*brush.enemy))
        brush = Brush{}.meaning;
    for (std::optional<Clip>* each : {&floating_, &clipboard})
        if (std::optional<Clip>& clip = *each;
            clip && !std::ranges::all_of(clip->stage.enemies(), test))
            clip.reset();
}

void Workbench::mirror() {
    if (floating_)
        floating_ = mirrored(*floating_, rules_.catalog);
    else if (selection.range())
        selection.mirror();
    else if (layer())
        prop_.is_mirrored = !prop_.is_mirrored;
    else if (brush.enemy)
        brush.enemy = mirrored(*brush.enemy, rules_.catalog);
    else
        brush.tiles = mirrored(brush.tiles);
}

std::vector<Point> Workbench::handles() const {
    const std::optional<level::Placement> body = selection.body();
    if (!body || path_param(rules_.catalog.at(body->kind)) == nullptr)
        return {};
    std::vector<Point> points = path_of(*body, rules_.catalog.at(body->kind));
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
