#pragma once

#include "sim/stage.hpp"

#include <ledgehop/stage.hpp>

#include <algorithm>
#include <optional>

namespace ledgehop::sim {

/// The result of moving a box along one axis, in pixels.
struct Sweep {
    int asked = 0;
    int moved = 0;
    Cell blocker; ///< Meaningful only if something stopped or carried the box.

    [[nodiscard]] constexpr bool stopped() const { return moved != asked; }
};

/// Answers every question about collision, for the player, the plugins and the tools alike. It is
/// a view, and cheap to make. Much of it is inline, because every body calls it on every tick.
class Terrain {
public:
    /// `stage` must outlive this.
    explicit Terrain(const Stage& stage) : stage_{&stage} {}

    [[nodiscard]] int columns() const { return stage_->columns(); }
    [[nodiscard]] int rows() const { return stage_->rows(); }
    [[nodiscard]] Rect bounds() const { return stage_->bounds(); }

    [[nodiscard]] bool contains(Cell cell) const { return stage_->contains(cell); }

    /// Left and right of the map is solid at every height; above and below it is open.
    [[nodiscard]] Tiles at(Cell cell) const { return stage_->at(cell); }
    [[nodiscard]] bool has(Cell cell, Tiles any_of) const { return at(cell).has(any_of); }
    /// What a plugin is told.
    [[nodiscard]] Tile tile_at(Point pixel) const;

    // The time that these take is bounded by the map's size, however large the area.
    [[nodiscard]] bool is_solid(Rect area) const { return covers_any(area, tiles::walls); }
    [[nodiscard]] bool is_ground(Rect area) const { return covers_any(area, tiles::ground); }

    /// The ground on whose top edge the box's feet rest.
    [[nodiscard]] std::optional<Cell> support_under(Rect box) const;

    // Both sweeps look only at the columns or rows that the leading edge enters. So a box that is
    // already inside a wall is never pushed anywhere: it moves by `pixels` at the most.
    [[nodiscard]] Sweep sweep_x(Rect box, int pixels) const;
    [[nodiscard]] Sweep sweep_y(Rect box, int pixels) const;

    /// The first solid pixel on the segment between two pixels' centres. The ray cannot slip
    /// between two solids that meet at a corner.
    [[nodiscard]] std::optional<Point> raycast(Point from, Point to) const;

private:
    // For both, `blockers` must include the walls.
    [[nodiscard]] bool covers_any(Rect area, Tiles blockers) const;
    [[nodiscard]] std::optional<Cell> find_blocker(CellRange range, Tiles blockers) const;

    const Stage* stage_;
};

inline bool Terrain::covers_any(Rect area, Tiles blockers) const {
    if (area.w == 1 && area.h == 1) // A probe.
        return has(cell_of({area.x, area.y}), blockers);
    return area.w > 0 && area.h > 0 && find_blocker(cells_under(area), blockers);
}

inline std::optional<Cell> Terrain::find_blocker(CellRange range, Tiles blockers) const {
    if (range.first.column < 0)
        return range.first;
    if (range.last.column >= columns())
        return Cell{range.last.column, range.first.row};
    const int last_row = std::min(range.last.row, rows() - 1);
    for (int row = std::max(range.first.row, 0); row <= last_row; ++row)
        for (int column = range.first.column; column <= range.last.column; ++column)
            if (stage_->inside({column, row}).has(blockers))
                return Cell{column, row};
    return std::nullopt;
}

inline std::optional<Cell> Terrain::support_under(Rect box) const {
    if (box.bottom() % tile_size != 0) [[unlikely]]
        return std::nullopt;
    Cell cell = cell_of({box.x, box.bottom()});
    while (!has(cell, tiles::ground)) [[unlikely]]
        if (++cell.column > tile_of(box.right() - 1))
            return std::nullopt;
    return cell;
}

inline Sweep Terrain::sweep_x(Rect box, int pixels) const {
    const int step = pixels > 0 ? 1 : -1;
    const int edge = pixels > 0 ? box.right() - 1 : box.x;
    for (int column = tile_of(edge); column != tile_of(edge + pixels);) [[unlikely]] {
        column += step;
        const CellRange entered{{column, tile_of(box.y)}, {column, tile_of(box.bottom() - 1)}};
        if (const std::optional<Cell> wall = find_blocker(entered, tiles::walls)) {
            const Rect face = wall->box();
            return {pixels, pixels > 0 ? face.x - box.right() : face.right() - box.x, *wall};
        }
    }
    return {pixels, pixels, {}};
}

inline Sweep Terrain::sweep_y(Rect box, int pixels) const {
    const int step = pixels > 0 ? 1 : -1;
    const int edge = pixels > 0 ? box.bottom() - 1 : box.y;
    const Tiles blockers = pixels > 0 ? tiles::ground : tiles::walls;
    const CellRange columns = cells_under(box);
    for (int row = tile_of(edge); row != tile_of(edge + pixels);) {
        row += step;
        const CellRange entered{{columns.first.column, row}, {columns.last.column, row}};
        if (const std::optional<Cell> wall = find_blocker(entered, blockers)) {
            const Rect face = wall->box();
            return {pixels, pixels > 0 ? face.y - box.bottom() : face.bottom() - box.y, *wall};
        }
    }
    return {pixels, pixels, {}};
}

} // namespace ledgehop::sim
