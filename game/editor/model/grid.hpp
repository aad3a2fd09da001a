#pragma once

#include "level/stage_map.hpp"

#include <map>
#include <span>
#include <vector>

namespace ledgehop::editor {

using Bodies = std::vector<level::Placement>;

/// How many cells each side moves outward.
struct Margins {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    [[nodiscard]] constexpr Margins reversed() const { return {-left, -top, -right, -bottom}; }
    /// The range with these margins added.
    [[nodiscard]] constexpr level::CellRange around(level::CellRange range) const {
        return {range.first - level::Cell{left, top}, range.last + level::Cell{right, bottom}};
    }

    friend bool operator==(Margins, Margins) = default;
};

/// A map's cells as they are painted. As in a text map, the cell of an item or a body holds no
/// water itself, but gets water from its neighbours.
class Grid {
public:
    explicit Grid(const level::StageMap& stage);

    [[nodiscard]] level::CellRange whole() const { return {{}, {columns_ - 1, rows_ - 1}}; }
    /// Where the cell that was at the top left at first is now.
    [[nodiscard]] level::Cell origin() const { return origin_; }

    // The cell must lie within `whole()`.
    [[nodiscard]] level::Tiles tiles_at(level::Cell cell) const { return tiles_[index_of(cell)]; }
    [[nodiscard]] bool has_body(level::Cell cell) const { return has_body_[index_of(cell)] != 0; }
    [[nodiscard]] Bodies bodies_at(level::Cell cell) const {
        return has_body(cell) ? bodies_.at(cell) : Bodies{};
    }
    /// The last cell of the run of equal tiles with no body. `step` is 1 for right, or -1 for left.
    [[nodiscard]] level::Cell end_of_run(level::Cell cell, int step) const;

    [[nodiscard]] std::size_t body_count() const { return body_count_; }
    [[nodiscard]] level::StageMap stage() const;

    // Both exchange the cell's contents with the caller's, so a second call undoes the first.
    void swap(level::Cell cell, level::Tiles& tiles) { std::swap(tiles_[index_of(cell)], tiles); }
    void swap(level::Cell cell, Bodies& bodies);

    /// Any cells that are cut off must be empty.
    void reshape(Margins margins);

private:
    [[nodiscard]] std::size_t index_of(level::Cell cell) const {
        return level::index_in(columns_, cell);
    }
    [[nodiscard]] std::vector<level::Tiles> flooded() const;

    int columns_;
    int rows_;
    level::Cell origin_;
    std::vector<level::Tiles> tiles_;
    std::map<level::Cell, Bodies> bodies_;
    std::vector<std::uint8_t> has_body_; ///< Saves a fill a look-up for each cell.
    std::size_t body_count_ = 0;
};

} // namespace ledgehop::editor
