#include "formats/maps/cell_names.hpp"

#include <fmt/format.h>

namespace ledgehop::formats {

std::string spreadsheet_cell(std::size_t column, std::size_t row_number) {
    std::string letters;
    for (++column; column > 0; column = (column - 1) / 26)
        letters.insert(letters.begin(), static_cast<char>('A' + (column - 1) % 26));
    return letters + std::to_string(row_number);
}

std::string CellNames::operator()(level::Cell cell) const {
    if (style == Style::text)
        return fmt::format("line {}, column {}", cell.row + 1, cell.column + 1);
    if (style == Style::tiled)
        return fmt::format("tile {}, {}", first_column + cell.column, first_row + cell.row);
    return spreadsheet_cell(
        static_cast<std::size_t>(cell.column),
        static_cast<std::size_t>(row_numbers.at(static_cast<std::size_t>(cell.row))));
}

} // namespace ledgehop::formats
