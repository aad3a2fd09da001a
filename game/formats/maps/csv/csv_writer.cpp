#include "base/messages.hpp"
#include "base/wording.hpp"
#include "formats/maps/map_writers.hpp"
#include "level/names.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace ledgehop::formats {
namespace {

/// Terrain comes first.
std::vector<std::string> words_in(level::Tiles here, std::span<const level::Placement> enemies,
                                  const level::Catalog& catalog) {
    std::vector<std::string> words;
    for (const level::Tiles layer : {here & level::tiles::terrain, here & level::tile::ladder,
                                     here.without(level::tiles::terrain | level::tile::ladder)})
        for (const level::TileType& tile : layer)
            words.push_back(level::spelling_of(tile));
    for (const level::Placement& enemy : enemies)
        words.push_back(spell(enemy, catalog));
    return words;
}

std::string shortest_name(const level::TileType& tile) {
    return tile.number ? std::to_string(*tile.number) : level::spelling_of(tile);
}

std::string as_field(const std::string& word) {
    if (word.find('"') == std::string::npos)
        return word;
    std::ostringstream field;
    field << std::quoted(word, '"', '"');
    return field.str();
}

/// Without the water that a thing in it will get back from its neighbours.
level::Tiles tiles_to_write(const level::StageMap& stage, level::Cell cell, bool has_enemy) {
    const level::Tiles dry = stage.at(cell).without(level::tile::water);
    const auto is_wet = [&](int dx, int dy) {
        return stage.has({cell.column + dx, cell.row + dy}, level::tile::water);
    };
    const bool floods =
        (has_enemy || !dry.empty()) && (is_wet(0, -1) || (is_wet(-1, 0) && is_wet(1, 0)));
    return floods ? dry : stage.at(cell);
}

std::string choose_one(std::vector<std::string> words, level::Cell cell, MapFile& map) {
    auto kept = words.begin();
    if (const auto first = map.first_in_cell.find(cell);
        first != map.first_in_cell.end() &&
        !map.stage.has(cell, level::tiles::terrain | level::tile::ladder))
        kept = std::ranges::find_if(words, [&](const std::string& word) {
            return word.substr(0, word.find(' ')) == first->second;
        });
    for (auto word = words.begin(); word != words.end(); ++word)
        if (word != kept)
            map.problems.warn(map.name_of(cell),
                              tr("a CSV cell holds one thing, so {} is left out for {}",
                                 base::quote(*word), base::quote(*kept)));
    const level::Tiles tile = level::tiles_with(&level::TileType::word, *kept);
    return tile.empty() ? as_field(*kept) : shortest_name(tile.front());
}

} // namespace

std::string format_csv_map(MapFile& map, const level::Catalog& catalog) {
    const level::StageMap& stage = map.stage;
    std::string text;
    auto next_enemy = stage.enemies().begin();
    for (level::Cell cell; cell.row < stage.rows(); ++cell.row) {
        for (cell.column = 0; cell.column < stage.columns(); ++cell.column) {
            const auto first_enemy = next_enemy;
            while (next_enemy != stage.enemies().end() && next_enemy->cell == cell)
                ++next_enemy;
            const level::Tiles here = tiles_to_write(stage, cell, first_enemy != next_enemy);
            if (first_enemy == next_enemy && here.size() <= 1)
                text += here.empty() ? "0" : shortest_name(here.front());
            else
                text += choose_one(words_in(here, {first_enemy, next_enemy}, catalog), cell, map);
            text += cell.column + 1 < stage.columns() ? ',' : '\n';
        }
    }
    if (const std::string_view first = std::string_view{text}.substr(0, text.find('\n'));
        stage.columns() == 1 && is_later_word(first, catalog) &&
        first.find('=') == std::string_view::npos)
        map.problems.warn(
            map.name_of({}),
            tr("alone on the first line, {} will be read as a title; make the map two cells wide",
               base::quote(first)));
    return text;
}

} // namespace ledgehop::formats
