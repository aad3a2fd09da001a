#include "editor/model/selection.hpp"

#include "editor/model/decorating.hpp"
#include "editor/model/links.hpp"
#include "editor/model/painting.hpp"

namespace ledgehop::editor {

std::optional<level::CellRange> CellSelection::range() const {
    if (!range_)
        return std::nullopt;
    const Grid& grid = document_.grid();
    const level::CellRange cut =
        overlap({range_->first + grid.origin(), range_->last + grid.origin()}, grid.whole());
    return cut.columns() > 0 && cut.rows() > 0 ? std::optional{cut} : std::nullopt;
}

void CellSelection::select(level::CellRange range) {
    turn_ = this->range() == range ? turn_ + 1 : 0;
    const level::Cell origin = document_.grid().origin();
    range_ = {range.first - origin, range.last - origin};
}

std::optional<level::Placement> CellSelection::body() const {
    const std::optional<level::CellRange> cells = range();
    if (layer || !cells || cells->first != cells->last || !document_.grid().has_body(cells->first))
        return std::nullopt;
    const Bodies bodies = document_.grid().bodies_at(cells->first);
    return bodies[turn_ % bodies.size()];
}

void CellSelection::set_body(const level::Placement& body) {
    const std::optional<level::Placement> old = this->body();
    if (!old)
        return;
    Bodies bodies = document_.grid().bodies_at(old->cell);
    bodies[turn_ % bodies.size()] = body;
    document_.set(old->cell, document_.grid().tiles_at(old->cell), bodies);
}

Bodies CellSelection::bodies() const {
    constexpr std::size_t most_edited = 1000;
    const std::optional<level::CellRange> cells = range();
    if (const std::optional<level::Placement> only = body())
        return {*only};
    if (layer || !cells)
        return {};
    Bodies found;
    for (const level::Placement& each : document_.stage()->enemies()) {
        if (cells->contains(each.cell))
            found.push_back(each);
        if (found.size() > most_edited)
            return {};
    }
    return found;
}

void CellSelection::change_bodies(const std::function<void(level::Placement&)>& change) {
    Bodies changed = bodies();
    std::ranges::for_each(changed, change);
    if (body()) {
        set_body(changed.front());
    } else {
        std::map<level::Cell, Bodies> by_cell;
        for (const level::Placement& each : changed)
            by_cell[each.cell].push_back(each);
        for (const auto& [cell, here] : by_cell)
            document_.set(cell, document_.grid().tiles_at(cell), here);
    }
    document_.commit();
}

std::optional<Clip> CellSelection::copy() const {
    const std::optional<level::CellRange> cells = range();
    return cells ? std::optional{clip_of(document_, *cells, layer)} : std::nullopt;
}

void CellSelection::erase() {
    if (const std::optional<level::CellRange> cells = range())
        replace_with({}, *cells, {}, std::identity{});
}

void CellSelection::mirror() {
    const std::optional<level::CellRange> cells = range();
    if (!cells)
        return;
    replace_with(mirrored(clip_of(document_, *cells, layer), catalog_), *cells, cells->first,
                 [sum = cells->first.column + cells->last.column](level::Cell cell) {
                     return level::Cell{sum - cell.column, cell.row};
                 });
}

level::Cell CellSelection::room_for(level::Cell way) const {
    const level::CellRange whole = document_.grid().whole();
    const level::CellRange cells = range().value_or(whole);
    const level::Cell most = whole.last - cells.last;
    return {std::clamp(way.column, -cells.first.column, most.column),
            std::clamp(way.row, -cells.first.row, most.row)};
}

void CellSelection::move(level::Cell way) {
    way = room_for(way);
    const std::optional<level::CellRange> cells = range();
    if (!cells || way == level::Cell{})
        return;
    replace_with(clip_of(document_, *cells, layer), *cells, cells->first + way,
                 [way](level::Cell cell) { return cell + way; });
    select({cells->first + way, cells->last + way});
}

void CellSelection::replace_with(const Clip& clip, level::CellRange from, level::Cell top_left,
                                 const std::function<level::Cell(level::Cell)>& moved) {
    const std::shared_ptr<const level::StageMap> before = document_.stage();
    if (!layer)
        editor::erase(document_, from, *before);
    for (const maps::DecorLayer each : layers_with(layer, from))
        erase_pieces(document_, each, from);
    put_clip(document_, clip, top_left);
    if (!layer) {
        const auto now = [&](level::Cell cell) { return from.contains(cell) ? moved(cell) : cell; };
        for (const DoorLink& link : door_links(*before, catalog_))
            relink(document_, catalog_, {link.kind, now(link.from), now(link.to)});
    }
    document_.commit();
}

} // namespace ledgehop::editor
