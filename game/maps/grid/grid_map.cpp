#include "maps/grid/grid_map.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "files/toml_string.hpp"
#include "maps/grid/csv_map.hpp"
#include "maps/grid/text_map.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <unordered_map>

namespace ledgehop::maps {
namespace {

/// No tileset is this large, so a file with more is not a map.
constexpr std::size_t most_distinct_symbols = 10'000;

SymbolGrid split_grid(MapFormat format, std::string_view text, const level::Catalog& catalog,
                      const Legend& legend, base::Problems& problems) {
    SymbolGrid grid = format == MapFormat::csv ? split_csv(text, catalog, legend, problems)
                                               : split_text(text, problems);
    if (grid.columns == 0)
        problems.fail("", tr("is empty: it has no cells"));
    return grid;
}

/// Calls `visit(symbol, cell)` in reading order.
template <class Visit>
void for_each_symbol(const SymbolGrid& grid, base::Problems& problems, Visit visit) {
    for (int row = 0; row < grid.rows; ++row)
        for (int column = 0; const std::string_view symbol : grid.next_row(problems))
            visit(symbol, level::Cell{column++, row});
}

/// Asks the user to save a legend for `map`, in which all the names start as air.
std::string suggest_legend(const std::filesystem::path& map,
                           const std::vector<std::string>& names) {
    std::string text =
        tr("Save this legend as {}.legend.toml beside the map, and move each entry to its word:",
           map.stem().string());
    text += fmt::format("\n  air = [{}]", base::joined(names, ", ", files::toml_string));
    for (const char* word : {"solid", "platform", "spike", "coin", "player", "goal"})
        text += fmt::format("\n  {} = []", word);
    return text;
}

bool is_our_number(std::int64_t number) {
    return number == -1 || number == 0 ||
           !level::tiles_with(&level::TileType::number, number).empty();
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

/// Puts symbols in a map, and works out only once what each distinct symbol means.
class SymbolInterpreter {
public:
    SymbolInterpreter(MapFormat format, const level::Catalog& catalog, const Legend& legend,
                      MapBuilder& map)
        : meaning_of_{format == MapFormat::csv ? meaning_of_field : meaning_of_character},
          catalog_{catalog}, legend_{legend}, map_{map} {}

    void put(std::string_view text, level::Cell cell) {
        if (last_ == nullptr || text != last_->first) {
            const auto found = known_.find(text);
            last_ =
                &*(found != known_.end() ? found : known_.emplace(text, learn(text, cell)).first);
        }
        const KnownSymbol& symbol = last_->second;
        if (symbol.uses != nullptr)
            ++symbol.uses->cells;
        if (!symbol.stands_for.is_blank)
            written_columns_ = std::max(written_columns_, cell.column + 1);
        map_.put(cell, symbol.stands_for.meaning);
    }

    /// Up to the last column that is not blank from top to bottom.
    [[nodiscard]] int written_columns() const { return written_columns_; }

    /// Gives one error for each unknown symbol. If any is used twice, it is no slip of the hand, so
    /// the last error ends with a legend to fill in.
    void report_unknown_symbols() const {
        const bool needs_legend = std::ranges::any_of(
            unknown_, [](const UnknownSymbol& each) { return each.uses.cells > 1; });
        std::vector<std::string> names;
        for (const UnknownSymbol& each : unknown_) {
            names.push_back(each.name);
            std::string message = each.cause;
            if (each.uses.cells > 1)
                message +=
                    "; " + tr_count("it is in {} cell", "it is in {} cells", each.uses.cells);
            if (needs_legend && &each == &unknown_.back())
                message += "\n" + suggest_legend(map_.problems().file(), names);
            map_.problems().error(map_.names()(each.uses.first), message);
        }
    }

    /// Reports numbers that come from another game, or from Tiled's CSV export.
    void report_foreign_numbers() const {
        const bool from_tiled = numbers_.contains(-1) && numbers_.size() > 1;
        if (!from_tiled && std::ranges::all_of(numbers_, [](const auto& each) {
                return is_our_number(each.first);
            }))
            return;

        std::string message =
            from_tiled ? tr("has both -1 and other numbers, like Tiled's CSV export, where "
                            "-1 is empty and 0 is a real tile; here 0 would be air. Open "
                            "the Tiled map itself, or say what the numbers mean.")
                       : tr("has numbers that mean nothing here (0 is air, 1 solid, 2 a "
                            "platform), so it may come from another game.");
        std::vector<std::string> unexplained;
        for (const auto& [number, uses] : numbers_) {
            message +=
                "\n  " + tr_count("{1}: {0} cell, first at {2}", "{1}: {0} cells, first at {2}",
                                  uses.cells, number, map_.names()(uses.first));
            if (number != -1 && (from_tiled || !is_our_number(number)))
                unexplained.push_back(std::to_string(number));
        }
        map_.problems().error("",
                              message + "\n" + suggest_legend(map_.problems().file(), unexplained));
    }

private:
    struct SymbolUses {
        level::Cell first;
        std::size_t cells = 0;
    };

    struct UnknownSymbol {
        std::string name;
        std::string cause;
        SymbolUses uses;
    };

    struct KnownSymbol {
        SymbolMeaning stands_for;
        SymbolUses* uses = nullptr; ///< Null unless a report may need the count.
    };

    KnownSymbol learn(std::string_view text, level::Cell cell) {
        try {
            const SymbolMeaning symbol = meaning_of_(text, catalog_, legend_);
            if (!symbol.number)
                return {symbol};
            if (numbers_.size() > most_distinct_symbols)
                map_.problems().fail(
                    "", tr("has more than 10,000 different numbers, so it is not a map"));
            return {symbol, &numbers_.emplace(*symbol.number, SymbolUses{cell}).first->second};
        } catch (const BadWord& error) {
            unknown_.push_back({std::string{text}, error.what(), {cell}});
            if (unknown_.size() > base::Problems::most_listed)
                report_unknown_symbols(); // So many errors make this throw.
            return {{}, &unknown_.back().uses};
        }
    }

    decltype(&meaning_of_field) meaning_of_;
    const level::Catalog& catalog_;
    const Legend& legend_;
    MapBuilder& map_;
    std::unordered_map<std::string_view, KnownSymbol> known_;
    /// Most cells repeat the one before, which saves a look-up.
    const std::pair<const std::string_view, KnownSymbol>* last_ = nullptr;
    std::deque<UnknownSymbol> unknown_;
    std::map<std::int64_t, SymbolUses> numbers_;
    int written_columns_ = 0;
};

} // namespace

MapFile parse_grid_map(MapFormat format, std::string_view text, const std::filesystem::path& file,
                       const level::Catalog& catalog, const Legend& legend) {
    base::Problems problems{file};
    const SymbolGrid grid = split_grid(format, text, catalog, legend, problems);
    MapBuilder map{grid.columns, grid.rows, grid.names, std::move(problems)};
    warn_of_empty_lines(grid.names.row_numbers, map.problems());

    SymbolInterpreter interpreter{format, catalog, legend, map};
    for_each_symbol(grid, map.problems(), [&](std::string_view symbol, level::Cell cell) {
        interpreter.put(symbol, cell);
    });
    interpreter.report_unknown_symbols();
    interpreter.report_foreign_numbers();
    map.warn_of_empty_columns(
        interpreter.written_columns(),
        format == MapFormat::csv
            ? tr("delete the separators at the ends of the lines, or put a 0 in it if it is meant")
            : tr("delete the spaces at the ends of the lines, or put a dot in it if it is meant"));
    map.put(legend.cells);
    MapFile read = std::move(map).finish();
    read.titles = grid.titles;
    return read;
}

MapInventory inventory_of_grid_map(MapFormat format, std::string_view text,
                                   const std::filesystem::path& file,
                                   const level::Catalog& catalog) {
    base::Problems problems{file};
    const SymbolGrid grid = split_grid(format, text, catalog, {}, problems);
    MapInventory inventory{format, {{}, CellBox{0, 0, grid.columns, grid.rows}}, {MapLayer{}}};
    std::map<std::string, std::size_t> indices;
    for_each_symbol(grid, problems, [&](std::string_view symbol, level::Cell cell) {
        const auto [entry, is_new] = indices.try_emplace(
            format == MapFormat::csv ? canonical_field(symbol) : std::string{symbol},
            indices.size());
        if (indices.size() > most_distinct_symbols)
            problems.fail("", tr("has more than 10,000 different cells, so it is not a map"));
        if (is_new)
            inventory.items.push_back({{.layer = "", .names = {entry->first}}});
        inventory.items[entry->second].cells.push_back(cell);
    });
    return inventory;
}

GridStyle style_of_grid_map(MapFormat format, std::string_view text,
                            const std::filesystem::path& file, const level::Catalog& catalog,
                            const Legend& legend) {
    base::Problems problems{file};
    const SymbolGrid grid = split_grid(format, text, catalog, legend, problems);
    return {.legend = legend, .head = std::string{grid.head}, .separator = grid.separator};
}

} // namespace ledgehop::maps
