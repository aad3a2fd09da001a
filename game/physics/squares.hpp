#pragma once

#include "level/stage_map.hpp"
#include "physics/work_meter.hpp"

#include <ledgehop/others.hpp>

#include <algorithm>
#include <optional>

namespace ledgehop::physics {

/// What stopped or carried a box.
struct Blocker : level::Cell {
    Id body = 0; ///< The blocking body, or 0 for a tile. For a body, the cell holds its centre.
};

struct Support {
    Blocker ground;
    bool exists = false;
};

/// The result of moving a box along one axis, in pixels.
struct Sweep {
    int asked = 0;
    int moved = 0;
    Blocker blocker; ///< Meaningful only if something stopped or carried the box.

    [[nodiscard]] constexpr bool stopped() const { return moved != asked; }
};

/// Terrain's queries for a map with only unchanged square tiles. The functions are inline, because
/// every body calls them on every tick.
class Squares {
public:
    explicit Squares(const level::StageMap& stage, WorkMeter meter = {})
        : stage_{&stage}, meter_{meter} {}

    /// `blockers` must include the walls.
    [[nodiscard]] bool covers_any(Rect area, level::Tiles blockers) const;
    [[nodiscard]] Support support_under(Rect box) const;
    [[nodiscard]] Sweep sweep_x(Rect box, int pixels) const;
    [[nodiscard]] Sweep sweep_y(Rect box, int pixels) const;

private:
    [[nodiscard]] std::optional<level::Cell> find_blocker(level::CellRange range,
                                                          level::Tiles blockers) const;

    const level::StageMap* stage_;
    WorkMeter meter_;
};

inline bool Squares::covers_any(Rect area, level::Tiles blockers) const {
    if (area.w == 1 && area.h == 1) // A probe.
        return stage_->has(level::cell_of({area.x, area.y}), blockers);
    return area.w > 0 && area.h > 0 && find_blocker(level::cells_under(area), blockers);
}

inline std::optional<level::Cell> Squares::find_blocker(level::CellRange range,
                                                        level::Tiles blockers) const {
    if (range.first.column < 0)
        return range.first;
    if (range.last.column >= stage_->columns())
        return level::Cell{range.last.column, range.first.row};
    const int last_row = std::min(range.last.row, stage_->rows() - 1);
    int steps = 2; // A sweep above or below the map looks at no cell, and still takes time.
    for (int row = std::max(range.first.row, 0); row <= last_row; ++row) {
        for (int column = range.first.column; column <= range.last.column; ++column) {
            if (stage_->inside({column, row}).has(blockers)) {
                meter_.add(steps + column - range.first.column);
                return level::Cell{column, row};
            }
        }
        steps += range.last.column - range.first.column + 1;
    }
    meter_.add(steps);
    return std::nullopt;
}

inline Support Squares::support_under(Rect box) const {
    if (box.bottom() % tile_size != 0) [[unlikely]]
        return {};
    level::Cell cell = level::cell_of({box.x, box.bottom()});
    while (!stage_->has(cell, level::tiles::ground)) [[unlikely]]
        if (++cell.column > level::tile_of(box.right() - 1))
            return {};
    return {{cell}, true};
}

inline Sweep Squares::sweep_x(Rect box, int pixels) const {
    const int step = pixels > 0 ? 1 : -1;
    const int edge = pixels > 0 ? box.right() - 1 : box.x;
    for (int column = level::tile_of(edge); column != level::tile_of(edge + pixels);) [[unlikely]] {
        column += step;
        const level::CellRange entered{{column, level::tile_of(box.y)},
                                       {column, level::tile_of(box.bottom() - 1)}};
        if (const std::optional<level::Cell> wall = find_blocker(entered, level::tiles::walls)) {
            const Rect face = wall->box();
            return {pixels, pixels > 0 ? face.x - box.right() : face.right() - box.x, {*wall}};
        }
    }
    return {pixels, pixels, {}};
}

inline Sweep Squares::sweep_y(Rect box, int pixels) const {
    const int step = pixels > 0 ? 1 : -1;
    const int edge = pixels > 0 ? box.bottom() - 1 : box.y;
    const level::Tiles blockers = pixels > 0 ? level::tiles::ground : level::tiles::walls;
    const level::CellRange columns = level::cells_under(box);
    for (int row = level::tile_of(edge); row != level::tile_of(edge + pixels);) {
        row += step;
        const level::CellRange entered{{columns.first.column, row}, {columns.last.column, row}};
        if (const std::optional<level::Cell> wall = find_blocker(entered, blockers)) {
            const Rect face = wall->box();
            return {pixels, pixels > 0 ? face.y - box.bottom() : face.bottom() - box.y, {*wall}};
        }
    }
    return {pixels, pixels, {}};
}

} // namespace ledgehop::physics
