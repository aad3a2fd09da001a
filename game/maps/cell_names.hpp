#pragma once

#include "base/messages.hpp"
#include "level/cell.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::maps {

/// Names a cell as the map's own editor shows it.
struct CellNames {
    enum class Notation : std::uint8_t { spreadsheet, text, tiled };

    Notation style = Notation::text;
    /// For a spreadsheet: the number of each of the map's rows, counting titles and blank lines.
    std::vector<int> row_numbers{};
    /// For Tiled: the position that Tiled shows for our top left cell.
    std::int64_t first_column = 0;
    std::int64_t first_row = 0;

    /// "C7", "line 7, column 3" or "tile 2, 6".
    [[nodiscard]] base::Message describe(level::Cell cell) const;
    /// In the user's language.
    [[nodiscard]] std::string operator()(level::Cell cell) const { return describe(cell).text(); }

    /// From "ACROSS,DOWN", counted as a legend's cells are; or for a spreadsheet, as in "C7". The
    /// cell may lie outside the map. Nothing for any other text.
    [[nodiscard]] std::optional<level::Cell> parse(std::string_view text) const;
};

/// "C7" for column 2 of the seventh row.
[[nodiscard]] std::string spreadsheet_cell(std::size_t column, std::size_t row_number);

} // namespace ledgehop::maps
