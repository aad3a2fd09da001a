#pragma once

#include "level/level.hpp"

#include <cstddef>
#include <vector>

namespace ledgehop::physics {

/// The one rule for "walled off", which `check` and `solve` share. A cell is walled off only if no
/// run can touch it, so the rule ignores gravity, slopes and bricks, and allows a way over the top
/// of the map or under its bottom. A cell that is not walled off may still be out of reach.
class Reachability {
public:
    /// With `sought` tiles, the search stops at the first such tile. The result then tells only
    /// whether all of those tiles are walled off.
    explicit Reachability(const level::Level& level, level::Tiles sought = {});

    /// Never true if the stage has no start, or if the player might get through a wall.
    [[nodiscard]] bool is_walled_off(level::Cell cell) const;

private:
    void flood(const level::StageMap& stage, level::Cell start, level::Tiles sought);
    [[nodiscard]] bool is_reached(level::Cell cell) const;
    [[nodiscard]] std::size_t index_of(level::Cell cell) const;

    int columns_;
    int rows_;
    /// Has a row above the map and a row below it. Empty if nothing is walled off.
    std::vector<bool> reached_;
};

} // namespace ledgehop::physics
