#include "maps/grid/text_map.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "base/wording.hpp"
#include "level/names.hpp"
#include "maps/grid/strangers.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

namespace ledgehop::maps {
namespace {

/// The enemies that have a character without a legend.
constexpr std::array<std::pair<char, std::string_view>, 2> enemy_characters{
    {{'w', "walker"}, {'b', "bouncer"}}};

std::string known_characters() {
    return base::joined(built_in_characters(), " ",
                        [](const auto& each) { return std::string{each.first}; });
}

Meaning meaning_of_character(char32_t character, const std::string& text,
                             const level::Catalog& catalog, const Legend& legend) {
    if (const Meaning* own = legend.find_exact(text))
        return *own;
    const char32_t plain = base::to_plain(character);
    const auto is = [plain](char ascii) { return static_cast<char32_t>(ascii) == plain; };
    if (is('.') || is(' '))
        return {};
    for (const level::TileType& tile : level::tile_table)
        if (is(tile.character))
            return {level::Tiles{tile}, std::nullopt};
    for (const auto& [letter, kind] : enemy_characters)
        if (is(letter))
            return parse_meaning(kind, catalog);
    throw BadWord{tr("{} is not a map character (known: {}; a legend can add more)",
                     character == U'\t' ? tr("a tab") : base::quote(text), known_characters())};
}

/// Works out what each distinct character means, once.
class CharacterReader {
public:
    CharacterReader(const level::Catalog& catalog, const Legend& legend)
        : catalog_{catalog}, legend_{legend} {}

    /// Returns whether it is more than a blank.
    bool read(char32_t character, level::Cell cell, MapBuilder& map) {
        auto found = known_.find(character);
        if (found == known_.end())
            found = known_.emplace(character, learn(character, cell, map)).first;
        const Entry& entry = found->second;
        if (entry.stranger)
            strangers_.count(*entry.stranger);
        map.put(cell, entry.meaning);
        return !entry.is_blank;
    }

    void report(MapBuilder& map) const { strangers_.report(map); }

private:
    struct Entry {
        Meaning meaning;
        bool is_blank = false;
        std::optional<std::size_t> stranger{};
    };

    Entry learn(char32_t character, level::Cell cell, MapBuilder& map) {
        std::string text;
        base::append_character(text, character);
        try {
            return {meaning_of_character(character, text, catalog_, legend_),
                    base::to_plain(character) == U' ' && legend_.find_exact(text) == nullptr};
        } catch (const BadWord& error) {
            return {{}, false, strangers_.add(text, error.what(), cell, map)};
        }
    }

    const level::Catalog& catalog_;
    const Legend& legend_;
    std::unordered_map<char32_t, Entry> known_;
    Strangers strangers_;
};

/// The lines down to the last one that is not blank.
std::string_view without_blank_end(std::string_view text) {
    const std::size_t last = text.find_last_not_of(" \n");
    return last == std::string_view::npos ? "" : text.substr(0, text.find('\n', last));
}

MapBuilder builder_for(std::string_view text, base::Problems problems) {
    const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
    std::int64_t columns = 0;
    std::int64_t rows = 0;
    while (!text.empty()) {
        columns = std::max(columns,
                           std::ranges::count_if(base::take_until(text, '\n'), starts_character));
        check_map_size(columns, ++rows, problems);
    }
    return {columns, rows, {}, std::move(problems)};
}

} // namespace

std::vector<std::pair<char, std::string>> built_in_characters() {
    std::vector<std::pair<char, std::string>> all{{'.', std::string{level::air_word}}};
    for (const level::TileType& tile : level::tile_table)
        all.emplace_back(tile.character, level::spelling_of(tile));
    all.insert(all.end(), enemy_characters.begin(), enemy_characters.end());
    return all;
}

MapFile parse_text_map(std::string_view text, const std::filesystem::path& file,
                       const level::Catalog& catalog, const Legend& legend) {
    text = without_blank_end(text);
    MapBuilder map = builder_for(text, base::Problems{file});
    CharacterReader reader{catalog, legend};
    int written_columns = 0;
    for (level::Cell cell; !text.empty(); ++cell.row) {
        std::string_view line = base::take_until(text, '\n');
        for (cell.column = 0; !line.empty(); ++cell.column)
            if (reader.read(base::take_character(line), cell, map))
                written_columns = std::max(written_columns, cell.column + 1);
    }
    reader.report(map);
    map.warn_of_empty_columns(
        written_columns,
        tr("delete the spaces at the ends of the lines, or put a dot in it if it is meant"));
    map.put(legend.cells);
    return std::move(map).finish();
}

MapInventory inventory_of_text_map(std::string_view text, const std::filesystem::path& file) {
    text = without_blank_end(text);
    MapBuilder map = builder_for(text, base::Problems{file});
    SymbolCounter counter;
    for (level::Cell cell; !text.empty(); ++cell.row) {
        std::string_view line = base::take_until(text, '\n');
        for (cell.column = 0; !line.empty(); ++cell.column) {
            std::string symbol;
            base::append_character(symbol, base::take_character(line));
            counter.count(symbol, cell, map.problems());
        }
    }
    return std::move(counter).finish(MapFormat::text);
}

} // namespace ledgehop::maps
