#include "maps/grid/csv_map.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "maps/grid/csv_table.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ledgehop::maps {
namespace {

bool is_filled(std::string_view cell) {
    const bool starts_plainly = !cell.empty() && cell.front() > ' ' && cell.front() <= '~';
    return starts_plainly || (!cell.empty() && !base::normalize(cell).empty());
}

/// Inside a quoted cell, CSV doubles each quote. This undoes that, if all the quotes are in pairs.
std::string with_single_quotes(std::string_view cell) {
    std::string single;
    for (std::size_t index = 0; index < cell.size(); ++index) {
        single += cell[index];
        if (cell[index] == '"' && cell.substr(++index, 1) != "\"")
            return std::string{cell};
    }
    return std::ranges::count(single, '"') > 1 ? single : std::string{cell};
}

/// The whole number in a normalized cell, also when written as 1.0, 1,0 or 1e+00.
std::optional<std::int64_t> number_in_cell(std::string_view text) {
    std::string with_point{text.substr(0, 64)};
    std::ranges::replace(with_point, ',', '.');
    const std::optional<double> number =
        text.size() <= 64 ? base::parse_number(with_point) : std::nullopt;
    if (!number || *number != std::trunc(*number) || std::abs(*number) > 1e15)
        return std::nullopt;
    return static_cast<std::int64_t>(*number);
}

/// Whether a lone cell above the grid is a title, rather than a tile or a mistyped one.
bool is_free_text(std::string_view raw, const level::Catalog& catalog, const Legend& legend) {
    const std::string text = base::normalize(raw);
    // Each version took the words that it lacked as titles.
    const bool was_title =
        version_of_word(text, catalog) > 1 && text.find('=') == std::string::npos;
    if (legend.find(raw) != nullptr || number_in_cell(text) || base::parse_number(text) ||
        (is_sought_word(text, catalog) && !was_title))
        return false;
    std::string_view rest = text;
    const std::string_view word = base::cut_text(base::take_until(rest, ' '), 64);
    // A looser measure would refuse stored maps whose titles have been accepted.
    const auto nearly = [&](const std::string& known) {
        return base::edits_between(word, known, base::Swap::two_edits) <=
                   (word.size() > 5 ? 2 : 1) &&
               version_of_word(known, catalog) == 1;
    };
    const bool shaped_like_tile = rest.empty() || rest.find('=') != std::string_view::npos;
    return !shaped_like_tile || std::ranges::none_of(known_words(catalog), nearly);
}

void report_title(std::string_view title, bool is_word, const std::string& place,
                  base::Problems& problems) {
    const std::string message =
        tr("took {} as a title, not as a row of the map", base::quote(title));
    // One word in lower case could as well be an enemy whose plugin is missing.
    const bool doubtful =
        title.find('=') != std::string_view::npos ||
        title.find_first_not_of("abcdefghijklmnopqrstuvwxyz_-") == std::string_view::npos;
    if (doubtful && is_word)
        problems.warn(place, tr("{}; if it is one, put a 0 in another cell of its row", message));
    else if (doubtful)
        problems.warn(place, tr("{}; if it is an enemy, its plugin is not loaded", message));
    else
        problems.note(place, message);
}

/// Returns the table from just after its last title line.
CsvTable skip_titles(CsvTable table, const level::Catalog& catalog, const Legend& legend,
                     std::vector<std::string>& titles, base::Problems& problems) {
    CsvTable grid = table;
    for (std::int64_t rows = 0; rows < max_rows && table.next_row(problems); ++rows) {
        const std::vector<std::string_view>& cells = table.cells();
        const auto filled = std::ranges::count_if(cells, is_filled);
        if (filled == 0)
            continue;
        const auto title = std::ranges::find_if(cells, is_filled);
        if (filled > 1 || !is_free_text(*title, catalog, legend))
            break;
        const auto column = static_cast<std::size_t>(title - cells.begin());
        report_title(*title, is_in_vocabulary(base::normalize(*title), catalog),
                     spreadsheet_cell(column, table.row_number()), problems);
        titles.push_back(boost::replace_all_copy(std::string{*title}, "\"\"", "\""));
        grid = table;
    }
    // An empty row is air, but may have been meant as a gap under the title.
    if (CsvTable first = grid; grid.row_number() > 0 && first.next_row(problems) &&
                               std::ranges::none_of(first.cells(), is_filled))
        problems.warn(spreadsheet_cell(0, first.row_number()),
                      tr("the empty row under the title is taken as a row of air; delete it if it "
                         "is only a gap, or put a 0 in it if it is sky"));
    return grid;
}

/// The grid ends at the last row that is more than separators.
void measure(CsvTable table, SymbolGrid& grid, base::Problems& problems) {
    std::int64_t widest = 0;
    for (std::int64_t row = 1; table.next_row(problems); ++row) {
        widest = std::max<std::int64_t>(widest, std::ssize(table.cells()));
        if (row <= max_rows)
            grid.names.row_numbers.push_back(static_cast<int>(table.row_number()));
        if (std::ranges::any_of(table.cells(), is_filled)) {
            grid.columns = widest;
            grid.rows = row;
            check_map_size(grid.columns, grid.rows, problems);
        }
    }
    grid.names.row_numbers.resize(static_cast<std::size_t>(grid.rows));
}

} // namespace

SymbolGrid split_csv(std::string_view text, const level::Catalog& catalog, const Legend& legend,
                     base::Problems& problems) {
    SymbolGrid grid{.names = {CellNames::Notation::spreadsheet}};
    CsvTable table = skip_titles(CsvTable{text}, catalog, legend, grid.titles, problems);
    measure(table, grid, problems);
    grid.head = text.substr(0, text.size() - table.rest().size());
    grid.separator = table.separator();
    grid.next_row = [table = std::move(table)](base::Problems& of_row) mutable {
        table.next_row(of_row);
        return std::span{table.cells()};
    };
    return grid;
}

SymbolMeaning meaning_of_field(std::string_view field, const level::Catalog& catalog,
                               const Legend& legend) {
    const std::string text = base::normalize(field);
    const std::optional<std::int64_t> number = number_in_cell(text);
    const Meaning* own = legend.find(field);
    if (own == nullptr && number)
        own = legend.find(std::to_string(*number));
    if (own != nullptr || text.empty())
        return {own != nullptr ? *own : Meaning{}, !is_filled(field)};
    if (number)
        return {
            {level::tiles_with(&level::TileType::number, *number), std::nullopt}, false, number};
    return {parse_meaning(with_single_quotes(field), catalog)};
}

std::string canonical_field(std::string_view field) {
    if (const std::optional<std::int64_t> number = number_in_cell(base::normalize(field)))
        return std::to_string(*number);
    return is_filled(field) ? std::string{field} : "";
}

} // namespace ledgehop::maps
