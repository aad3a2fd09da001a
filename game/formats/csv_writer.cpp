#include "formats/map_writers.hpp"
#include "sim/wording.hpp"

#include <algorithm>

namespace ledgehop::formats {
namespace {

/// Terrain comes first.
std::vector<std::string> words_in(sim::Tiles here, std::span<const sim::Placement> enemies,
                                  const sim::Catalog& catalog) {
    std::vector<std::string> words;
    for (const sim::Tiles layer : {here & sim::tiles::terrain, here.without(sim::tiles::terrain)})
        for (const sim::TileType& tile : layer)
            words.emplace_back(tile.word);
    for (const sim::Placement& enemy : enemies)
        words.push_back(spell(enemy, catalog));
    return words;
}

std::string shortest_name(const sim::TileType& tile) {
    return tile.number ? std::to_string(*tile.number) : std::string{tile.word};
}

std::string choose_one(std::vector<std::string> words, sim::Cell cell, MapFile& map) {
    auto kept = words.begin();
    if (const auto first = map.first_in_cell.find(cell);
        first != map.first_in_cell.end() && !map.stage.has(cell, sim::tiles::terrain))
        kept = std::ranges::find_if(words, [&](const std::string& word) {
            return word.substr(0, word.find(' ')) == first->second;
        });
    for (auto word = words.begin(); word != words.end(); ++word)
        if (word != kept)
            map.problems.warn(map.name_of(cell), "a CSV cell holds one thing, so " +
                                                     sim::quote(*word) + " is left out for " +
                                                     sim::quote(*kept));
    const sim::Tiles tile = sim::tiles_with(&sim::TileType::word, *kept);
    return tile.empty() ? *kept : shortest_name(tile.front());
}

} // namespace

std::string format_csv_map(MapFile& map, const sim::Catalog& catalog) {
    const sim::Stage& stage = map.stage;
    std::string text;
    auto next_enemy = stage.enemies().begin();
    for (sim::Cell cell; cell.row < stage.rows(); ++cell.row) {
        for (cell.column = 0; cell.column < stage.columns(); ++cell.column) {
            const auto first_enemy = next_enemy;
            while (next_enemy != stage.enemies().end() && next_enemy->cell == cell)
                ++next_enemy;
            const sim::Tiles here = stage.at(cell);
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
