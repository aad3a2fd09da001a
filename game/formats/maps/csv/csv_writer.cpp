#include "base/messages.hpp"
#include "base/wording.hpp"
#include "formats/maps/map_writers.hpp"

#include <algorithm>

namespace ledgehop::formats {
namespace {

/// Terrain comes first.
std::vector<std::string> words_in(level::Tiles here, std::span<const level::Placement> enemies,
                                  const level::Catalog& catalog) {
    std::vector<std::string> words;
    for (const level::Tiles layer :
         {here & level::tiles::terrain, here.without(level::tiles::terrain)})
        for (const level::TileType& tile : layer)
            words.emplace_back(tile.word);
    for (const level::Placement& enemy : enemies)
        words.push_back(spell(enemy, catalog));
    return words;
}

std::string shortest_name(const level::TileType& tile) {
    return tile.number ? std::to_string(*tile.number) : std::string{tile.word};
}

std::string choose_one(std::vector<std::string> words, level::Cell cell, MapFile& map) {
    auto kept = words.begin();
    if (const auto first = map.first_in_cell.find(cell);
        first != map.first_in_cell.end() && !map.stage.has(cell, level::tiles::terrain))
        kept = std::ranges::find_if(words, [&](const std::string& word) {
            return word.substr(0, word.find(' ')) == first->second;
        });
    for (auto word = words.begin(); word != words.end(); ++word)
        if (word != kept)
            map.problems.warn(map.name_of(cell),
                              tr("a CSV cell holds one thing, so {} is left out for {}",
                                 base::quote(*word), base::quote(*kept)));
    const level::Tiles tile = level::tiles_with(&level::TileType::word, *kept);
    return tile.empty() ? *kept : shortest_name(tile.front());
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
            const level::Tiles here = stage.at(cell);
            if (first_enemy == next_enemy && here.size() <= 1)
                text += here.empty() ? "0" : shortest_name(here.front());
            else
                text += choose_one(words_in(here, {first_enemy, next_enemy}, catalog), cell, map);
            text += cell.column + 1 < stage.columns() ? ',' : '\n';
        }
    }
    return text;
}

} // namespace ledgehop::formats
