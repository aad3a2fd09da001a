#pragma once

#include "level/cell.hpp"
#include "level/ramp.hpp"
#include "level/tiles.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace ledgehop::level {

/// A value for one of an enemy's parameters.
struct ParamValue {
    std::string name;
    double value = 0;
    // Text and path parameters use these instead of `value`.
    std::string text{};
    std::vector<Point> path{}; ///< px from the enemy's own place

    friend bool operator==(const ParamValue&, const ParamValue&) = default;
};

/// An enemy as a map gives it.
struct Placement {
    Cell cell;
    std::string kind;
    std::optional<Facing> facing;
    std::vector<ParamValue> settings;

    friend bool operator==(const Placement&, const Placement&) = default;
};

/// A map's contents. A StageMap never changes during play: what has been taken or changed is noted
/// in the World.
class StageMap {
public:
    StageMap() = default;
    /// `cells` holds `columns` cells for each row, top row first.
    StageMap(int columns, std::vector<Tiles> cells, std::vector<Placement> enemies);

    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] Rect bounds() const { return {0, 0, columns_ * tile_size, rows_ * tile_size}; }

    /// Left and right of the map is solid at every height; above and below it is open.
    [[nodiscard]] Tiles at(Cell cell) const {
        if (contains(cell)) [[likely]]
            return inside(cell);
        return cell.column < 0 || cell.column >= columns_ ? tile::solid : Tiles{};
    }

    [[nodiscard]] bool contains(Cell cell) const {
        return static_cast<unsigned>(cell.column) < static_cast<unsigned>(columns_) &&
               static_cast<unsigned>(cell.row) < static_cast<unsigned>(rows_);
    }

    /// Like `at`, for a cell that the map `contains`.
    [[nodiscard]] Tiles inside(Cell cell) const { return cells_[index_of(cell)]; }
    /// The index in reading order of a cell that the map `contains`.
    [[nodiscard]] std::size_t index_of(Cell cell) const { return index_in(columns_, cell); }
    [[nodiscard]] const std::vector<Tiles>& cells() const { return cells_; }

    [[nodiscard]] bool has(Cell cell, Tiles any_of) const { return at(cell).has(any_of); }

    /// The cells that hold any of these tiles, in reading order.
    [[nodiscard]] std::vector<Cell> find(Tiles any_of) const;

    [[nodiscard]] std::size_t count(Tiles any_of) const;
    [[nodiscard]] Tiles tiles_used() const { return used_; }
    /// The box round all slopes and ladders, in px. Empty if there are none.
    [[nodiscard]] Rect shaped_bounds() const { return shaped_bounds_; }

    /// For a cell that holds a slope.
    [[nodiscard]] const Ramp& ramp_at(Cell cell) const;

    /// A copy in which the player starts in `cell`. The map must contain that cell.
    [[nodiscard]] StageMap started_at(Cell cell) const;
    /// For runs in which only the enemies matter.
    void remove_player() { start_.reset(); }
    /// Where the player starts, if there is one.
    [[nodiscard]] std::optional<Cell> start() const { return start_; }
    /// In reading order, which gives them their ids.
    [[nodiscard]] const std::vector<Placement>& enemies() const { return enemies_; }

    [[nodiscard]] int coin_count() const { return coin_count_; }
    /// Pickups are the cells with a coin or a checkpoint, in reading order.
    [[nodiscard]] std::size_t pickup_index(Cell pickup) const;

    friend bool operator==(const StageMap&, const StageMap&) = default;
    template <class Archive>
    friend void serialize(Archive& archive, StageMap& stage);

private:
    int columns_ = 0;
    int rows_ = 0;
    std::vector<Tiles> cells_;
    std::vector<Placement> enemies_;
    std::vector<Ramp> ramps_; ///< In reading order.
    Tiles used_;
    Rect shaped_bounds_;
    std::vector<Cell> pickups_;
    int coin_count_ = 0;
    std::optional<Cell> start_;
};

/// Calls `visit` for each cell of the map that `area` covers, in reading order.
template <class Visit>
void for_each_cell(const StageMap& stage, Rect area, Visit visit) {
    const CellRange whole{{}, {stage.columns() - 1, stage.rows() - 1}};
    for_each_cell(overlap(cells_under(area), whole), std::move(visit));
}

/// The part of a cell in which a tile touches the player.
constexpr Rect touch_box(const TileType& tile, Cell cell) {
    return tile.touch_box.moved(cell.box().x, cell.box().y);
}

} // namespace ledgehop::level
