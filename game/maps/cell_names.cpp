#include "maps/cell_names.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace ledgehop::maps {

std::string spreadsheet_cell(std::size_t column, std::size_t row_number) {
    std::string letters;
    for (++column; column > 0; column = (column - 1) / 26)
        letters.insert(letters.begin(), static_cast<char>('A' + (column - 1) % 26));
    return letters + std::to_string(row_number);
}

base::Message CellNames::describe(level::Cell cell) const {
    if (style == Notation::text)
        return tr_later("line {}, column {}", cell.row + 1, cell.column + 1);
    if (style == Notation::tiled)
        return tr_later("tile {}, {}", first_column + cell.column, first_row + cell.row);
    // The editor may have added rows.
    const int added = cell.row + 1 - static_cast<int>(row_numbers.size());
    const int number = added > 0 ? (row_numbers.empty() ? 0 : row_numbers.back()) + added
                                 : row_numbers.at(static_cast<std::size_t>(cell.row));
    return base::Message::verbatim(
        spreadsheet_cell(static_cast<std::size_t>(cell.column), static_cast<std::size_t>(number)));
}

std::optional<level::Cell> CellNames::parse(std::string_view text) const {
    std::string plain = base::normalize(text);
    std::erase(plain, ' ');
    const auto narrowed = [](std::int64_t number, std::int64_t first) {
        constexpr std::int64_t far = std::int64_t{1} << 40U;
        return static_cast<int>(
            std::clamp<std::int64_t>(std::clamp(number, -far, far) - first, -1, INT32_MAX));
    };
    std::string_view rest = plain;
    const std::optional<std::int64_t> across = base::parse_whole(base::take_until(rest, ','));
    if (const std::optional<std::int64_t> down = base::parse_whole(rest); across && down)
        return level::Cell{narrowed(*across, first_column), narrowed(*down, first_row)};

    const std::size_t letters =
        std::min(plain.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), plain.size());
    const std::optional<std::int64_t> number = base::parse_whole(plain.substr(letters));
    if (style != Notation::spreadsheet || letters < 1 || letters > 4 || !number)
        return std::nullopt;
    int column = 0;
    for (const char letter : plain.substr(0, letters))
        column = column * 26 + (letter - 'a') + 1;
    return level::Cell{column - 1, static_cast<int>(std::ranges::find(row_numbers, *number) -
                                                    row_numbers.begin())};
}

} // namespace ledgehop::maps
