#include "formats/maps/cell_names.hpp"

namespace ledgehop::formats {

std::string spreadsheet_cell(std::size_t column, std::size_t row_number) {
    std::string letters;
    for (++column; column > 0; column = (column - 1) / 26)
        letters.insert(letters.begin(), static_cast<char>('A' + (column - 1) % 26));
    return letters + std::to_string(row_number);
}

base::Message CellNames::describe(level::Cell cell) const {
    if (style == Style::text)
        return tr_later("line {}, column {}", cell.row + 1, cell.column + 1);
    if (style == Style::tiled)
        return tr_later("tile {}, {}", first_column + cell.column, first_row + cell.row);
    return base::Message::verbatim(spreadsheet_cell(
        static_cast<std::size_t>(cell.column),
        static_cast<std::size_t>(row_numbers.at(static_cast<std::size_t>(cell.row)))));
}

} // namespace ledgehop::formats
