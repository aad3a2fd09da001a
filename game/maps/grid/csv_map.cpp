#include "maps/grid/csv_map.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "maps/grid/csv_numbers.hpp"
#include "maps/grid/csv_table.hpp"
#include "maps/grid/strangers.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace ledgehop::maps {
namespace {

bool is_filled(std::string_view cell) {
    const bool starts_plainly = !cell.empty() && cell.front() > ' ' && cell.front() <= '~';
    return starts_plainly || (!cell.empty() && !base::normalize(cell).empty());
}

/// In a cell that is in quotes, CSV doubles the cell's own. So all of them come in pairs.
std::string with_single_quotes(std::string_view cell) {
    std::string single;
    for (std::size_t index = 0; index < cell.size(); ++index) {
        single += cell[index];
        if (cell[index] == '"' && cell.substr(++index, 1) != "\"")
            return std::string{cell};
    }
    return std::ranges::count(single, '"') > 1 ? single : std::string{cell};
}

/// Works out what each distinct cell text means, once.
class CellReader {
public:
    CellReader(const level::Catalog& catalog, const Legend& legend)
        : catalog_{catalog}, legend_{legend} {}

    void read(std::string_view text, level::Cell cell, MapBuilder& map) {
        auto found = known_.find(text);
        if (found == known_.end())
            found = known_.emplace(text, learn(text, cell, map)).first;
        const Entry& entry = found->second;
        if (entry.tally != nullptr)
            ++entry.tally->count;
        if (entry.stranger)
            strangers_.count(*entry.stranger);
        map.put(cell, entry.meaning);
    }

    void report(MapBuilder& map) const {
        strangers_.report(map);
        numbers_.judge(map.names(), map.problems());
    }

    [[nodiscard]] bool knows(std::string_view raw) const {
        return is_in_vocabulary(base::normalize(raw), catalog_);
    }

    /// Whether a lone cell above the grid is a title, rather than a tile or a mistyped one.
    [[nodiscard]] bool is_free_text(std::string_view raw) const {
        const std::string text = base::normalize(raw);
        // 1.0.0 took the words that it lacked as titles.
        const bool was_title = is_later_word(text, catalog_) && text.find('=') == std::string::npos;
        if (legend_.find(raw) != nullptr || number_in_cell(text) || base::parse_number(text) ||
            (is_in_vocabulary(text, catalog_) && !was_title))
            return false;
        std::string_view rest = text;
        const std::string_view word = base::cut_text(base::take_until(rest, ' '), 64);
        const auto nearly = [&](const std::string& known) {
            return base::edits_between(word, known) <= (word.size() > 5 ? 2 : 1) &&
                   !is_later_word(known, catalog_);
        };
        const bool shaped_like_tile = rest.empty() || rest.find('=') != std::string_view::npos;
        return !shaped_like_tile || std::ranges::none_of(known_words(catalog_), nearly);
    }

private:
    struct Entry {
        Meaning meaning;
        NumberCounts::Tally* tally = nullptr;
        std::optional<std::size_t> stranger{};
    };

    Entry learn(std::string_view raw, level::Cell cell, MapBuilder& map) {
        try {
            return interpret(raw, cell, map.problems());
        } catch (const BadWord& error) {
            return {{}, nullptr, strangers_.add(std::string{raw}, error.what(), cell, map)};
        }
    }

    Entry interpret(std::string_view raw, level::Cell cell, base::Problems& problems) {
        if (const Meaning* own = legend_.find(raw))
            return {*own};
        const std::string text = base::normalize(raw);
        const std::optional<std::int64_t> number = number_in_cell(text);
        if (!number)
            return {text.empty() ? Meaning{} : parse_meaning(with_single_quotes(raw), catalog_)};
        if (const Meaning* own = legend_.find(std::to_string(*number)))
            return {*own};
        return {{level::tiles_with(&level::TileType::number, *number), std::nullopt},
                &numbers_.tally_for(*number, cell, problems)};
    }

    const level::Catalog& catalog_;
    const Legend& legend_;
    std::unordered_map<std::string_view, Entry> known_;
    NumberCounts numbers_;
    Strangers strangers_;
};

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

struct TitledGrid {
    std::vector<std::string> titles;
    CsvTable grid; ///< The table from just after its last title line.
};

TitledGrid split_titles(CsvTable table, const CellReader& reader, base::Problems& problems) {
    std::vector<std::string> titles;
    CsvTable grid = table;
    for (std::int64_t rows = 0; rows < max_rows && table.next_row(problems); ++rows) {
        const std::vector<std::string_view>& cells = table.cells();
        const auto filled = std::ranges::count_if(cells, is_filled);
        if (filled == 0)
            continue;
        const auto title = std::ranges::find_if(cells, is_filled);
        if (filled > 1 || !reader.is_free_text(*title))
            break;
        const auto column = static_cast<std::size_t>(title - cells.begin());
        report_title(*title, reader.knows(*title), spreadsheet_cell(column, table.row_number()),
                     problems);
        titles.push_back(boost::replace_all_copy(std::string{*title}, "\"\"", "\""));
        grid = table;
    }
    // It is air by the rules, but it may have been meant as a gap under the title.
    if (CsvTable first = grid; grid.row_number() > 0 && first.next_row(problems) &&
                               std::ranges::none_of(first.cells(), is_filled))
        problems.warn(spreadsheet_cell(0, first.row_number()),
                      tr("the empty row under the title is taken as a row of air; delete it if it "
                         "is only a gap, or put a 0 in it if it is sky"));
    return {std::move(titles), std::move(grid)};
}

/// A line with nothing on it is no row, though some spreadsheets save a row of air that way.
void warn_of_empty_lines(const std::vector<int>& row_numbers, base::Problems& problems) {
    const auto before_gap =
        std::ranges::adjacent_find(row_numbers, [](int row, int next) { return next > row + 1; });
    if (before_gap != row_numbers.end())
        problems.warn(
            spreadsheet_cell(0, static_cast<std::size_t>(*before_gap) + 1),
            tr_count(
                "{} empty line inside the map is skipped; if it is a row of air, put a 0 in it",
                "{} empty lines inside the map are skipped; if they are rows of air, put a 0 "
                "in each",
                row_numbers.back() - row_numbers.front() + 1 - std::ssize(row_numbers)));
}

/// Measures the grid, which ends at its last row that is more than separators.
MapBuilder builder_for(CsvTable grid, base::Problems problems) {
    CellNames names{.style = CellNames::Style::spreadsheet};
    std::int64_t widest = 0;
    std::int64_t columns = 0;
    std::int64_t rows = 0;
    for (std::int64_t seen = 1; grid.next_row(problems); ++seen) {
        widest = std::max(widest, std::ssize(grid.cells()));
        if (seen <= max_rows)
            names.row_numbers.push_back(static_cast<int>(grid.row_number()));
        if (std::ranges::any_of(grid.cells(), is_filled)) {
            columns = widest;
            rows = seen;
            check_map_size(columns, rows, problems);
        }
    }
    names.row_numbers.resize(static_cast<std::size_t>(rows));
    return {columns, rows, std::move(names), std::move(problems)};
}

} // namespace

MapFile parse_csv_map(std::string_view text, const std::filesystem::path& file,
                      const level::Catalog& catalog, const Legend& legend) {
    base::Problems problems{file};
    CellReader reader{catalog, legend};
    auto [titles, grid] = split_titles(CsvTable{text}, reader, problems);
    MapBuilder map = builder_for(grid, std::move(problems));
    warn_of_empty_lines(map.names().row_numbers, map.problems());

    const auto rows = std::ssize(map.names().row_numbers);
    int written_columns = 0;
    for (level::Cell cell; cell.row < rows && grid.next_row(map.problems()); ++cell.row) {
        cell.column = 0;
        for (const std::string_view each : grid.cells()) {
            reader.read(each, cell, map);
            ++cell.column;
            if (cell.column > written_columns && is_filled(each))
                written_columns = cell.column;
        }
    }
    reader.report(map);
    map.warn_of_empty_columns(
        written_columns,
        tr("delete the separators at the ends of the lines, or put a 0 in it if it is meant"));
    map.put(legend.cells);
    MapFile read = std::move(map).finish();
    read.titles = std::move(titles);
    return read;
}

GridStyle style_of_csv_map(std::string_view text, const std::filesystem::path& file,
                           const level::Catalog& catalog, const Legend& legend) {
    base::Problems problems{file};
    const CsvTable grid = split_titles(CsvTable{text}, CellReader{catalog, legend}, problems).grid;
    return {.legend = legend,
            .head = std::string{text.substr(0, text.size() - grid.rest().size())},
            .separator = grid.separator()};
}

MapInventory inventory_of_csv_map(std::string_view text, const std::filesystem::path& file,
                                  const level::Catalog& catalog) {
    base::Problems problems{file};
    const Legend none;
    CsvTable grid = split_titles(CsvTable{text}, CellReader{catalog, none}, problems).grid;
    const auto rows = std::ssize(builder_for(grid, problems).names().row_numbers);
    SymbolCounter counter;
    for (level::Cell cell; cell.row < rows && grid.next_row(problems); ++cell.row) {
        cell.column = 0;
        for (const std::string_view each : grid.cells()) {
            const std::optional<std::int64_t> number = number_in_cell(base::normalize(each));
            counter.count(number            ? std::to_string(*number)
                          : is_filled(each) ? std::string{each}
                                            : "",
                          cell, problems);
            ++cell.column;
        }
    }
    return std::move(counter).finish(MapFormat::csv);
}

} // namespace ledgehop::maps
