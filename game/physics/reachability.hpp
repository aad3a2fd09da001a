#pragma once

#include "physics/terrain.hpp"

#include <cstdint>
#include <vector>

namespace ledgehop::physics {

/// The cells that walls do not cut off from a start. It ignores gravity, slopes and bricks, so
/// the player cannot get to any other cell, but may not be able to get to all of these.
class Reachability {
public:
    /// The sky above the map always connects its columns.
    enum class Below : std::uint8_t { closed, open };

    /// It stops short, and lacks other cells, once it has one with any of the `sought` tiles.
    Reachability(const Terrain& terrain, level::Cell start, Below below, level::Tiles sought = {});

    [[nodiscard]] bool contains(level::Cell cell) const;

private:
    [[nodiscard]] std::size_t index_of(level::Cell cell) const;

    int columns_;
    int last_row_;
    std::vector<bool> reached_;
};

} // namespace ledgehop::physics
