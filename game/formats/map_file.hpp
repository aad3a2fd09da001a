#pragma once

#include "formats/cell_names.hpp"
#include "formats/problems.hpp"
#include "formats/vocabulary.hpp"
#include "sim/stage.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace ledgehop::formats {

/// A map as it was read. Whatever an error is about has been left out of the stage.
struct MapFile {
    sim::Stage stage;
    CellNames name_of;
    Problems problems;
    /// Where several things other than terrain share a cell: the word of the first in the file.
    std::map<sim::Cell, std::string> first_in_cell;
    /// The tilesets and templates that it refers to.
    std::vector<std::filesystem::path> references{};
};

/// Puts a stage together from what a reader finds, and keeps it within the limits.
class MapBuilder {
public:
    /// Throws FileError if the size is past a limit.
    MapBuilder(std::int64_t columns, std::int64_t rows, CellNames names, Problems problems);

    /// Of the terrain in one cell, that with the strongest collision is kept.
    void put(sim::Cell cell, const Meaning& meaning);

    [[nodiscard]] Problems& problems() { return map_.problems; }
    [[nodiscard]] const CellNames& names() const { return map_.name_of; }
    [[nodiscard]] MapFile finish() &&;

private:
    void note_sharing(sim::Cell cell, sim::Tiles present);

    MapFile map_;
    int columns_ = 0;
    std::vector<sim::Tiles> cells_;
    std::vector<sim::Placement> enemies_;
    std::map<sim::Cell, std::size_t> first_enemy_;
};

/// Throws FileError if a map of this size is past a limit.
void check_map_size(std::int64_t columns, std::int64_t rows, Problems& problems);

} // namespace ledgehop::formats
