#include "editor/model/selection.hpp"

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
    if (!cells || cells->first != cells->last || !document_.grid().has_body(cells->first))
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

std::optional<Clip> CellSelection::copy() const {
    const std::optional<level::CellRange> cells = range();
    return cells ? std::optional{clip_of(document_.grid(), *cells)} : std::nullopt;
}

void CellSelection::erase() {
    if (const std::optional<level::CellRange> cells = range())
        replace_with({}, *cells, {});
}

void CellSelection::mirror() {
    if (const std::optional<level::CellRange> cells = range())
        replace_with(mirrored(clip_of(document_.grid(), *cells), catalog_), *cells, cells->first);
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
    replace_with(clip_of(document_.grid(), *cells), *cells, cells->first + way);
    select({cells->first + way, cells->last + way});
}

void CellSelection::replace_with(const Clip& clip, level::CellRange from, level::Cell top_left) {
    const std::shared_ptr<const level::StageMap> before = document_.stage();
    editor::erase(document_, from, *before);
    put_clip(document_, clip, top_left);
    document_.commit();
}

} // namespace ledgehop::editor
