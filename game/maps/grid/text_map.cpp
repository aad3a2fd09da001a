#include "maps/grid/text_map.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "base/wording.hpp"
#include "level/names.hpp"

#include <algorithm>
#include <array>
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

/// The lines down to the last one that is not blank.
std::string_view without_blank_end(std::string_view text) {
    const std::size_t last = text.find_last_not_of(" \n");
    return last == std::string_view::npos ? "" : text.substr(0, text.find('\n', last));
}

} // namespace

std::vector<std::pair<char, std::string>> built_in_characters() {
    std::vector<std::pair<char, std::string>> all{{'.', std::string{level::air_word}}};
    for (const level::TileType& tile : level::tile_table)
        all.emplace_back(tile.character, level::spelling_of(tile));
    all.insert(all.end(), enemy_characters.begin(), enemy_characters.end());
    return all;
}

SymbolGrid split_text(std::string_view text, base::Problems& problems) {
    text = without_blank_end(text);
    const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
    SymbolGrid grid;
    for (std::string_view rest = text; !rest.empty();) {
        grid.columns = std::max<std::int64_t>(
            grid.columns, std::ranges::count_if(base::take_until(rest, '\n'), starts_character));
        check_map_size(grid.columns, ++grid.rows, problems);
    }
    grid.next_row = [text,
                     row = std::vector<std::string_view>{}](base::Problems& /*none*/) mutable {
        row.clear();
        for (std::string_view line = base::take_until(text, '\n'); !line.empty();) {
            const char* const start = line.data();
            const std::size_t length = line.size();
            base::take_character(line);
            row.emplace_back(start, length - line.size());
        }
        return std::span{row};
    };
    return grid;
}

SymbolMeaning meaning_of_character(std::string_view symbol, const level::Catalog& catalog,
                                   const Legend& legend) {
    if (const Meaning* own = legend.find_exact(symbol))
        return {*own};
    std::string_view rest = symbol;
    const char32_t plain = base::to_plain(base::take_character(rest));
    const auto is = [plain](char ascii) { return static_cast<char32_t>(ascii) == plain; };
    if (is('.') || is(' '))
        return {.is_blank = is(' ')};
    for (const level::TileType& tile : level::tile_table)
        if (is(tile.character))
            return {{level::Tiles{tile}, std::nullopt}};
    for (const auto& [letter, kind] : enemy_characters)
        if (is(letter))
            return {parse_meaning(kind, catalog)};
    throw BadWord{tr("{} is not a map character (known: {}; a legend can add more)",
                     symbol == "\t" ? tr("a tab") : base::quote(symbol), known_characters())};
}

} // namespace ledgehop::maps
