#include "formats/maps/text_map.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "base/wording.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

namespace ledgehop::formats {
namespace {

/// The enemies that have a character without a legend.
constexpr std::array<std::pair<char, std::string_view>, 2> enemy_characters{
    {{'w', "walker"}, {'b', "bouncer"}}};

std::string known_characters() {
    std::string known = ".";
    for (const level::TileType& tile : level::tile_table)
        known += {' ', tile.character};
    for (const auto& [character, kind] : enemy_characters)
        known += {' ', character};
    return known;
}

Meaning meaning_of_character(char32_t character, const level::Catalog& catalog,
                             const Legend& legend) {
    std::string text;
    base::append_character(text, character);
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

MapFile parse_text_map(std::string_view text, const std::filesystem::path& file,
                       const level::Catalog& catalog, const Legend& legend) {
    text = without_blank_end(text);
    MapBuilder map = builder_for(text, base::Problems{file});
    std::unordered_map<char32_t, Meaning> known;
    for (level::Cell cell; !text.empty(); ++cell.row) {
        std::string_view line = base::take_until(text, '\n');
        for (cell.column = 0; !line.empty(); ++cell.column) {
            const char32_t character = base::take_character(line);
            try {
                auto found = known.find(character);
                if (found == known.end())
                    found =
                        known.emplace(character, meaning_of_character(character, catalog, legend))
                            .first;
                map.put(cell, found->second);
            } catch (const BadWord& error) {
                map.problems().error(map.names()(cell), error.what());
            }
        }
    }
    return std::move(map).finish();
}

} // namespace ledgehop::formats
