// Terrain's queries when there are slopes, ladders, changed cells or solid bodies.
#include "physics/obstacles.hpp"

#include <cstdlib>

namespace ledgehop::physics {
namespace {

/// What the leading edge of a box passes over on a move along one axis.
Rect entered_by(Rect box, Point way) {
    if (way.x != 0)
        return {way.x > 0 ? box.right() : box.x + way.x, box.y, std::abs(way.x), box.h};
    return {box.x, way.y > 0 ? box.bottom() : box.y + way.y, box.w, std::abs(way.y)};
}

/// How far the box is from a face that lies that way. Negative if the box is past that face.
int gap_between(Rect box, Rect obstacle, Point way) {
    if (way.x != 0)
        return way.x > 0 ? obstacle.x - box.right() : box.x - obstacle.right();
    return way.y > 0 ? obstacle.y - box.bottom() : box.y - obstacle.bottom();
}

} // namespace

level::Tiles Terrain::changed_at(level::Cell cell) const {
    const auto found = std::ranges::lower_bound(changes_, cell, {}, &TileChange::cell);
    return found != changes_.end() && found->cell == cell ? found->tiles : stage_->at(cell);
}

bool Terrain::has_only_squares_in(Rect area) const {
    // In a larger area, looking would take about as long as the general answer does.
    constexpr int longest_side = 4 * tile_size;
    if (area.w <= 0 || area.h <= 0 || area.w > longest_side || area.h > longest_side)
        return false;
    bool is_plain = true;
    if (area.overlaps(stage_->shaped_bounds()))
        level::for_each_cell(*stage_, area, [&](level::Cell cell) {
            is_plain = is_plain && !stage_->inside(cell).has(level::tiles::shaped);
        });
    const auto [first, last] = level::cells_under(area);
    for (int row = first.row; row <= last.row && is_plain && !changes_.empty(); ++row) {
        const auto change = std::ranges::lower_bound(changes_, level::Cell{first.column, row}, {},
                                                     &TileChange::cell);
        is_plain = change == changes_.end() || change->cell > level::Cell{last.column, row};
    }
    if (is_plain && bodies_ != nullptr)
        bodies_->for_each_in(area, meter_, [&](const SolidBody& /*any*/) { is_plain = false; });
    return is_plain;
}

bool Terrain::has_slope_in(Rect area) const {
    bool found = false;
    if (stage_->tiles_used().has(level::tiles::slopes) && area.overlaps(stage_->shaped_bounds()))
        level::for_each_cell(*stage_, area, [&](level::Cell cell) {
            count_cells(1);
            found = found || has(cell, level::tiles::slopes);
        });
    return found;
}

bool Terrain::shapes_cover(Rect area, bool platforms_count) const {
    if (area.w <= 0 || area.h <= 0)
        return false;
    bool found = false;
    const auto note = [&](const Obstacle& obstacle) {
        return found = found || obstacle.is_solid || platforms_count;
    };
    for_each_tile_obstacle(area, note);
    if (!found)
        for_each_body_obstacle(area, note);
    return found;
}

Support Terrain::shape_under(Rect box) const {
    const Rect soles{box.x, box.bottom(), box.w, 1};
    Support support;
    int widest = 0;
    for_each_body_obstacle(soles, [&](const Obstacle& body) {
        const int width = common_part(soles, body.box).w;
        if (body.box.y == soles.y &&
            (width > widest || (width == widest && body.blocker.body < support.ground.body))) {
            support = {body.blocker, true};
            widest = width;
        }
    });
    if (support.exists)
        return support;
    for_each_tile_obstacle(soles, [&](const Obstacle& tile) {
        if (tile.box.y == soles.y)
            support = {tile.blocker, true};
        return support.exists;
    });
    return support;
}

Sweep Terrain::sweep_shapes(Rect box, Point way) const {
    const int asked = way.x + way.y;
    const Point unit{std::clamp(way.x, -1, 1), std::clamp(way.y, -1, 1)};
    int free = std::abs(asked);
    Blocker blocker;
    const auto meet = [&](const Obstacle& obstacle) {
        const int gap = gap_between(box, obstacle.box, way);
        const bool is_nearer = gap < free || (gap == free && obstacle.blocker.body < blocker.body);
        if (gap >= 0 && is_nearer && (obstacle.is_solid || way.y > 0)) {
            free = gap;
            blocker = obstacle.blocker;
        }
        return false;
    };
    // Four tiles at a time, so that a long sweep looks no further than its first wall.
    constexpr int chunk = 4 * tile_size;
    for (int done = 0; done < free; done += chunk) {
        const int length = std::min(free - done, chunk);
        const Rect area =
            entered_by(box.moved(unit.x * done, unit.y * done), {unit.x * length, unit.y * length});
        for_each_tile_obstacle(area, meet);
        for_each_body_obstacle(area, meet);
    }
    return {asked, asked < 0 ? -free : free, blocker};
}

} // namespace ledgehop::physics
