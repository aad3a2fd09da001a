// Lists a Terrain's tiles and bodies as boxes. Only Terrain's own source files include this.
#pragma once

#include "physics/swept_box.hpp"
#include "physics/terrain.hpp"

#include <algorithm>

namespace ledgehop::physics {

/// Calls `visit(Obstacle)` for the tiles that overlap `area`, in reading order, until `visit`
/// returns true. A slope's obstacle is the bounding box of its solid pixels near `area`.
template <class Visit>
void Terrain::for_each_tile_obstacle(Rect area, Visit visit) const {
    namespace tiles = level::tiles;
    const auto [first, last] = level::cells_under(area);
    meter_.add(16);
    for (const int side : {-1, columns()}) {
        const level::Cell cell{
            side < 0 ? std::min(last.column, side) : std::max(first.column, side), first.row};
        if (cell.column >= first.column && cell.column <= last.column &&
            visit(Obstacle{{cell.box().x, area.y - 1, tile_size, area.h + 2}, true, {cell}}))
            return;
    }
    for (int row = std::max(first.row, 0); row <= std::min(last.row, rows() - 1); ++row) {
        for (int column = std::max(first.column, 0); column <= std::min(last.column, columns() - 1);
             ++column) {
            const level::Cell cell{column, row};
            const level::Tiles here = at(cell);
            count_cells(1);
            if (!here.has(tiles::ground | tiles::shaped))
                continue;
            count_cells(2);
            const bool is_ladder_top =
                here.has(level::tile::ladder) && !has({column, row - 1}, level::tile::ladder);
            if ((here.has(tiles::ground) || is_ladder_top) &&
                visit(Obstacle{cell.box(), here.has(tiles::walls), {cell}}))
                return;
            if (!here.has(tiles::slopes))
                continue;
            const level::Ramp& ramp = stage_->ramp_at(cell);
            const Rect part = common_part(area, cell.box());
            const Rect widest = common_part(ramp.solid_below(part.bottom() - 1), cell.box());
            const int top = std::min(ramp.surface_at(part.x), ramp.surface_at(part.right() - 1));
            if (top < part.bottom() &&
                visit(Obstacle{{widest.x, top, widest.w, cell.box().bottom() - top}, true, {cell}}))
                return;
        }
    }
}

/// Calls `visit(Obstacle)` for the bodies that overlap `area`, in no fixed order.
template <class Visit>
void Terrain::for_each_body_obstacle(Rect area, Visit visit) const {
    if (bodies_ == nullptr)
        return;
    bodies_->for_each_in(area, meter_, [&](const SolidBody& body) {
        const bool is_solid = body.collision == level::Collision::solid;
        if (body.collision == level::Collision::none ||
            (ignores_dynamic_ && body.is_dynamic && is_solid) ||
            (viewer_ != 0 && (body.id == viewer_ || body.on == viewer_)))
            return;
        visit(Obstacle{body.box, is_solid, {level::cell_of(body.box.center()), body.id}});
    });
}

} // namespace ledgehop::physics
