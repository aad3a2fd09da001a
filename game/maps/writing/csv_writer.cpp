#include "base/messages.hpp"
#include "base/wording.hpp"
#include "level/names.hpp"
#include "maps/map_writers.hpp"
#include "maps/writing/cell_words.hpp"

#include <iomanip>
#include <sstream>
#include <unordered_map>

namespace ledgehop::maps {
namespace {

std::string shortest_name(const std::string& word, const Legend& legend) {
    const level::Tiles tile = level::tiles_with(&level::TileType::word, word);
    const std::optional<int> number = word == level::air_word ? 0
                                      : tile.empty()          ? std::nullopt
                                                              : tile.front().number;
    return number && legend.find(std::to_string(*number)) == nullptr ? std::to_string(*number)
                                                                     : word;
}

std::string as_field(const std::string& word, char separator) {
    if (word.find_first_of({'"', separator}) == std::string::npos)
        return word;
    std::ostringstream field;
    field << std::quoted(word, '"', '"');
    return field.str();
}

} // namespace

std::string format_csv_titles(const std::vector<std::string>& titles) {
    std::ostringstream lines;
    for (const std::string& title : titles)
        if (title.find_first_of("\",;\t\n") == std::string::npos)
            lines << title << '\n';
        else
            lines << std::quoted(title, '"', '"') << '\n';
    return lines.str();
}

std::string format_csv_map(MapFile& map, const level::Catalog& catalog, const GridStyle& style) {
    std::string text;
    std::unordered_map<std::string, std::string> fields;
    const auto write = [&](level::Cell cell, const std::string& word) {
        const auto [field, is_new] = fields.try_emplace(word);
        if (is_new)
            field->second =
                as_field(style.symbols.contains(word) ? style.symbols.at(word)
                                                      : shortest_name(word, style.legend),
                         style.separator);
        text += field->second;
        text += cell.column + 1 < map.stage.columns() ? style.separator : '\n';
    };
    for_each_word(map, catalog, write,
                  [&](level::Cell cell, const std::string& word, const std::string& kept) {
                      map.problems.warn(map.name_of(cell),
                                        tr("a CSV cell holds one thing, so {} is left out for {}",
                                           base::quote(word), base::quote(kept)));
                  });
    if (const std::string_view first = std::string_view{text}.substr(0, text.find('\n'));
        map.stage.columns() == 1 && version_of_word(first, catalog) > 1 &&
        (first.find('=') == std::string_view::npos || !is_sought_word(first, catalog)))
        map.problems.warn(
            map.name_of({}),
            tr("alone on the first line, {} will be read as a title; make the map two cells wide",
               base::quote(first)));
    return style.head + text;
}

} // namespace ledgehop::maps
