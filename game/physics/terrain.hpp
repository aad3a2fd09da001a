#pragma once

#include "level/stage_map.hpp"

#include <ledgehop/stage.hpp>

#include <algorithm>
#include <optional>

namespace ledgehop::physics {

/// The result of moving a box along one axis, in pixels.
struct Sweep {
    int asked = 0;
    int moved = 0;
    level::Cell blocker; ///< Meaningful only if something stopped or carried the box.

    [[nodiscard]] constexpr bool stopped() const { return moved != asked; }
};

/// Answers every question about collision, for the player, the plugins and the tools alike. It is
/// a view, and cheap to make. Much of it is inline, because every body calls it on every tick.
class Terrain {
public:
    /// `stage` must outlive this.
    explicit Terrain(const level::StageMap& stage) : stage_{&stage} {}

    [[nodiscard]] int columns() const { return stage_->columns(); }
    [[nodiscard]] int rows() const { return stage_->rows(); }
    [[nodiscard]] Rect bounds() const { return stage_->bounds(); }

    [[nodiscard]] bool contains(level::Cell cell) const { return stage_->contains(cell); }

    /// Left and right of the map is solid at every height; above and below it is open.
    [[nodiscard]] level::Tiles at(level::Cell cell) const { return stage_->at(cell); }
    [[nodiscard]] bool has(level::Cell cell, level::Tiles any_of) const {
        return at(cell).has(any_of);
    }
    /// What a plugin is told.
    [[nodiscard]] Tile tile_at(Point pixel) const;

    // The time that these take is bounded by the map's size, however large the area.
    [[nodiscard]] bool is_solid(Rect area) const { return covers_any(area, level::tiles::walls); }
    [[nodiscard]] bool is_ground(Rect area) const { return covers_any(area, level::tiles::ground); }

    /// The ground on whose top edge the box's feet rest.
    [[nodiscard]] std::optional<level::Cell> support_under(Rect box) const;

    // Both sweeps look only at the columns or rows that the leading edge enters. So a box that is
    // already inside a wall is never pushed anywhere: it moves by `pixels` at the most.
    [[nodiscard]] Sweep sweep_x(Rect box, int pixels) const;
    [[nodiscard]] Sweep sweep_y(Rect box, int pixels) const;

    /// The first solid pixel on the segment between two pixels' centres. The ray cannot slip
    /// between two solids that meet at a corner.
    [[nodiscard]] std::optional<Point> raycast(Point from, Point to) const;

private:
    // For both, `blockers` must include the walls.
    [[nodiscard]] bool covers_any(Rect area, level::Tiles blockers) const;
    [[nodiscard]] std::optional<level::Cell> find_blocker(level::CellRange range,
                                                          level::Tiles blockers) const;

    const level::StageMap* stage_;
};

inline bool Terrain::covers_any(Rect area, level::Tiles blockers) const {
    if (area.w == 1 && area.h == 1) // A probe.
        return has(level::cell_of({area.x, area.y}), blockers);
    return area.w > 0 && area.h > 0 && find_blocker(level::cells_under(area), blockers);
}

inline std::optional<level::Cell> Terrain::find_blocker(level::CellRange range,
                                                        level::Tiles blockers) const {
    if (range.first.column < 0)
        return range.first;
    if (range.last.column >= columns())
        return level::Cell{range.last.column, range.first.row};
    const int last_row = std::min(range.last.row, rows() - 1);
    for (int row = std::max(range.first.row, 0); row <= last_row; ++row)
        for (int column = range.first.column; column <= range.last.column; ++column)
            if (stage_->inside({column, row}).has(blockers))
                return level::Cell{column, row};
    return std::nullopt;
}

inline std::optional<level::Cell> Terrain::support_under(Rect box) const {
    if (box.bottom() % tile_size != 0) [[unlikely]]
        return std::nullopt;
    level::Cell cell = level::cell_of({box.x, box.bottom()});
    while (!has(cell, level::tiles::ground)) [[unlikely]]
        if (++cell.column > level::tile_of(box.right() - 1))
            return std::nullopt;
    return cell;
}

inline Sweep Terrain::sweep_x(Rect box, int pixels) const {
    const int step = pixels > 0 ? 1 : -1;
    const int edge = pixels > 0 ? box.right() - 1 : box.x;
    for (int column = level::tile_of(edge); column != level::tile_of(edge + pixels);) [[unlikely]] {
        column += step;
        const level::CellRange entered{{column, level::tile_of(box.y)},
                                       {column, level::tile_of(box.bottom() - 1)}};
        if (const std::optional<level::Cell> wall = find_blocker(entered, level::tiles::walls)) {
            const Rect face = wall->box();
            return {pixels, pixels > 0 ? face.x - box.right() : face.right() - box.x, *wall};
        }
    }
    return {pixels, pixels, {}};
}

inline Sweep Terrain::sweep_y(Rect box, int pixels) const {
    const int step = pixels > 0 ? 1 : -1;
    const int edge = pixels > 0 ? box.bottom() - 1 : box.y;
    const level::Tiles blockers = pixels > 0 ? level::tiles::ground : level::tiles::walls;
    const level::CellRange columns = level::cells_under(box);
    for (int row = level::tile_of(edge); row != level::tile_of(edge + pixels);) {
        row += step;
        const level::CellRange entered{{columns.first.column, row}, {columns.last.column, row}};
        if (const std::optional<level::Cell> wall = find_blocker(entered, blockers)) {
            const Rect face = wall->box();
            return {pixels, pixels > 0 ? face.y - box.bottom() : face.bottom() - box.y, *wall};
        }
    }
    return {pixels, pixels, {}};
}

} // namespace ledgehop::physics
