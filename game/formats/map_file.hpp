#pragma once

#include "formats/problems.hpp"
#include "formats/vocabulary.hpp"
#include "sim/stage.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace ledgehop::formats {

/// Names a cell as the map's own editor shows it.
struct CellNames {
    enum class Style : std::uint8_t { spreadsheet, text, tiled };

    Style style = Style::text;
    /// For a spreadsheet: the number of each of the map's rows, counting titles and blank lines.
    std::vector<int> row_numbers{};
    /// For Tiled: the position that it shows for our top left cell.
    std::int64_t first_column = 0;
    std::int64_t first_row = 0;

    /// "C7", "line 7, column 3" or "tile 2, 6".
    [[nodiscard]] std::string operator()(sim::Cell cell) const;
};

/// "C7" for column 2 of the seventh row.
[[nodiscard]] std::string spreadsheet_cell(std::size_t column, std::size_t row_number);

/// A map as it was read. Whatever an error is about has been left out of the stage.
struct MapFile {
    sim::Stage stage;
    CellNames name_of;
    Problems problems;
    /// Where several things other than terrain share a cell: the word of the first in the file.
    std::map<sim::Cell, std::string> first_in_cell;
};

/// Puts a stage together from what a reader finds, and keeps it within the limits.
class MapBuilder {
public:
    /// Throws FileError if the size is past a limit.
    MapBuilder(std::int64_t columns, std::int64_t rows, CellNames names, Problems problems);

    /// Of the terrain in one cell, solid beats platform and platform beats spike.
    void put(sim::Cell cell, const Meaning& meaning);

    [[nodiscard]] Problems& problems() { return map_.problems; }
    [[nodiscard]] const CellNames& names() const { return map_.name_of; }
    [[nodiscard]] MapFile finish() &&;

private:
    void note_sharing(sim::Cell cell, sim::Things present);

    MapFile map_;
    int columns_ = 0;
    std::vector<sim::Things> cells_;
    std::vector<sim::Placement> enemies_;
    std::map<sim::Cell, std::size_t> first_enemy_;
};

/// Throws FileError if a map of this size is past a limit.
void check_map_size(std::int64_t columns, std::int64_t rows, Problems& problems);

} // namespace ledgehop::formats
