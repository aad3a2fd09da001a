#pragma once

#include "sim/terrain.hpp"

#include <cstdint>
#include <vector>

namespace ledgehop::sim {

/// The cells that walls do not cut off from a start. It ignores gravity, so the player cannot get
/// to any other cell, but may not be able to get to all of these.
class Enclosure {
public:
    /// The sky above the map always connects its columns.
    enum class Below : std::uint8_t { closed, open };

    Enclosure(const Terrain& terrain, Cell start, Below below);

    [[nodiscard]] bool contains(Cell cell) const;

private:
    [[nodiscard]] std::size_t index_of(Cell cell) const;

    int columns_;
    int last_row_;
    std::vector<bool> reached_;
};

} // namespace ledgehop::sim
