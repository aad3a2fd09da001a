#include "maps/writing/cell_words.hpp"

#include "level/names.hpp"

#include <algorithm>

namespace ledgehop::maps {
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

/// Leaves out the water that reading will give back to the cell's item or enemy.
level::Tiles tiles_to_write(const level::StageMap& stage, level::Cell cell, bool has_enemy) {
    const level::Tiles dry = stage.at(cell).without(level::tile::water);
    const auto is_wet = [&](int dx, int dy) {
        return stage.has({cell.column + dx, cell.row + dy}, level::tile::water);
    };
    const bool floods = (has_enemy || !dry.empty()) && level::water_reaches(is_wet);
    return floods ? dry : stage.at(cell);
}

const std::string& word_to_keep(const std::vector<std::string>& words, level::Cell cell,
                                const MapFile& map) {
    const auto first = map.first_in_cell.find(cell);
    if (first == map.first_in_cell.end() ||
        map.stage.has(cell, level::tiles::terrain | level::tile::ladder))
        return words.front();
    const auto kept = std::ranges::find_if(words, [&](const std::string& word) {
        return word.substr(0, word.find(' ')) == first->second;
    });
    return kept != words.end() ? *kept : words.front();
}

} // namespace

void for_each_word(
    const MapFile& map, const level::Catalog& catalog,
    const std::function<void(level::Cell, const std::string&)>& visit,
    const std::function<void(level::Cell, const std::string&, const std::string&)>& left_out) {
    const level::StageMap& stage = map.stage;
    const std::string air{level::air_word};
    auto next_enemy = stage.enemies().begin();
    level::for_each_cell(stage, stage.bounds(), [&](level::Cell cell) {
        const auto first_enemy = next_enemy;
        while (next_enemy != stage.enemies().end() && next_enemy->cell == cell)
            ++next_enemy;
        const level::Tiles here = tiles_to_write(stage, cell, first_enemy != next_enemy);
        if (first_enemy == next_enemy && here.size() <= 1)
            return visit(cell, here.empty() ? air : level::spelling_of(here.front()));
        const std::vector<std::string> words = words_in(here, {first_enemy, next_enemy}, catalog);
        const std::string& kept = word_to_keep(words, cell, map);
        for (const std::string& word : words)
            if (&word != &kept)
                left_out(cell, word, kept);
        visit(cell, kept);
    });
}

} // namespace ledgehop::maps
