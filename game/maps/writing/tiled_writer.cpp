#include "base/utf8.hpp"
#include "level/names.hpp"
#include "maps/map_writers.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace ledgehop::maps {
namespace {

using Json = nlohmann::ordered_json;

/// The words of a tileset, in order.
using TilesetWords = std::vector<std::string>;

/// Tiled counts tiles from 1.
std::size_t gid_of(const std::string& word, const TilesetWords& words) {
    return static_cast<std::size_t>(std::ranges::find(words, word) - words.begin()) + 1;
}

/// The tile layer shows one tile in each cell: the terrain, the water, or else the first tile.
level::Tiles on_tile_layer(level::Tiles here) {
    if (here.has(level::tiles::terrain))
        return here & level::tiles::terrain;
    if (here.has(level::tile::water))
        return level::tile::water;
    return here.empty() ? here : level::Tiles{here.front()};
}

/// The `ledgehop` property lets all of our words count.
Json our_properties() {
    return Json::array({{{"name", "ledgehop"}, {"type", "int"}, {"value", newest_word_version}}});
}

Json describe_tileset(const TilesetWords& words, const std::string& image) {
    Json tiles = Json::array();
    for (const std::string& word : words)
        tiles.push_back({{"id", tiles.size()}, {"type", word}});
    const std::size_t rows = (tiles.size() + tileset_columns - 1) / tileset_columns;
    return {{"firstgid", 1},
            {"name", our_tileset_name},
            {"image", base::valid_utf8(image)},
            {"imagewidth", tileset_columns * tile_size},
            {"imageheight", rows * tile_size},
            {"tilewidth", tile_size},
            {"tileheight", tile_size},
            {"columns", tileset_columns},
            {"tilecount", rows * tileset_columns},
            {"margin", 0},
            {"spacing", 0},
            {"properties", our_properties()},
            {"tiles", tiles}};
}

Json describe_parameters(const level::Placement& enemy, const level::KindInfo& kind) {
    constexpr std::array types{"float", "int", "bool", "string", "string"};
    Json properties = Json::array();
    if (enemy.facing)
        properties.push_back({{"name", "facing"},
                              {"type", "string"},
                              {"value", *enemy.facing == Facing::left ? "left" : "right"}});
    for (const level::ParamValue& setting : enemy.settings)
        if (const level::ParamInfo* param = base::find_named(kind.params, setting.name))
            properties.push_back(
                {{"name", setting.name},
                 {"type", types.at(static_cast<std::size_t>(param->type))},
                 {"value", param->is_numeric() ? Json::parse(spell(*param, setting))
                                               : Json(spell(*param, setting))}});
    return properties;
}

/// The enemies, and whatever shares a cell with what the tile layer shows.
Json describe_objects(const level::StageMap& stage, const level::Catalog& catalog,
                      const TilesetWords& words) {
    Json objects = Json::array();
    const auto add = [&](level::Cell cell, std::size_t gid) -> Json& {
        const Rect box = cell.box();
        objects.push_back({{"id", objects.size() + 1},
                           {"gid", gid},
                           {"name", ""},
                           {"x", box.x},
                           {"y", box.bottom()},
                           {"width", box.w},
                           {"height", box.h},
                           {"rotation", 0},
                           {"visible", true}});
        return objects.back();
    };
    for (const level::Cell cell : stage.find(level::tiles::all.without(level::tiles::terrain)))
        for (const level::TileType& tile : stage.at(cell).without(on_tile_layer(stage.at(cell))))
            add(cell, gid_of(level::spelling_of(tile), words));
    for (const level::Placement& enemy : stage.enemies())
        add(enemy.cell, gid_of(enemy.kind, words))["properties"] =
            describe_parameters(enemy, catalog.at(enemy.kind));
    return objects;
}

/// A line for each row. A JSON value for each cell would take sixteen times the memory.
std::string format_cells(const level::StageMap& stage, const TilesetWords& words) {
    std::map<std::uint32_t, std::string> gids{{0, "0"}};
    for (const level::TileType& tile : level::tile_table)
        gids[level::Tiles{tile}.bits()] = std::to_string(gid_of(level::spelling_of(tile), words));
    std::string text;
    for (int row = 0; row < stage.rows(); ++row) {
        text += '\n';
        for (int column = 0; column < stage.columns(); ++column)
            text.append(gids.at(on_tile_layer(stage.at({column, row})).bits())).append(1, ',');
    }
    text.back() = '\n';
    return text;
}

Json describe_layer(int id, const char* name, const char* type) {
    return {{"id", id}, {"name", name}, {"type", type},   {"x", 0},
            {"y", 0},   {"opacity", 1}, {"visible", true}};
}

} // namespace

std::vector<std::string> tileset_words(const level::Catalog& catalog) {
    std::vector<std::string> words;
    words.reserve(level::tile_table.size() + catalog.kinds.size());
    for (const level::TileType& tile : level::tile_table)
        words.push_back(level::spelling_of(tile));
    for (const level::KindInfo& kind : catalog.kinds)
        if (!kind.is_shadowed)
            words.push_back(kind.name);
    return words;
}

std::string format_tiled_map(const level::StageMap& stage, const level::Catalog& catalog,
                             const std::string& image) {
    const TilesetWords words = tileset_words(catalog);
    Json tiles = describe_layer(1, "Tiles", "tilelayer");
    tiles.update({{"width", stage.columns()}, {"height", stage.rows()}, {"data", Json::array()}});
    Json objects = describe_layer(2, "Objects", "objectgroup");
    objects["objects"] = describe_objects(stage, catalog, words);

    const Json map{{"type", "map"},
                   {"version", "1.8"},
                   {"orientation", "orthogonal"},
                   {"renderorder", "right-down"},
                   {"infinite", false},
                   {"width", stage.columns()},
                   {"height", stage.rows()},
                   {"tilewidth", tile_size},
                   {"tileheight", tile_size},
                   {"backgroundcolor", "#b8e8f7"},
                   {"nextlayerid", 3},
                   {"properties", our_properties()},
                   {"nextobjectid", objects["objects"].size() + 1},
                   {"layers", Json::array({tiles, objects})},
                   {"tilesets", Json::array({describe_tileset(words, image)})}};
    std::string text = map.dump(1) + '\n';
    constexpr std::string_view empty_data = "\"data\": [";
    return text.insert(text.find(empty_data) + empty_data.size(), format_cells(stage, words));
}

} // namespace ledgehop::maps
