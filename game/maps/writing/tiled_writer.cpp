#include "base/utf8.hpp"
#include "files/encoding.hpp"
#include "level/names.hpp"
#include "maps/map_writers.hpp"
#include "maps/tiled/xml.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace ledgehop::maps {
namespace {

using Json = nlohmann::ordered_json;

constexpr const char* our_tileset_name = "Ledgehop";

/// The words of a tileset, in order.
using Words = std::vector<std::string>;

/// Tiled counts them from 1.
std::size_t gid_of(const std::string& word, const Words& words) {
    return static_cast<std::size_t>(std::ranges::find(words, word) - words.begin()) + 1;
}

/// The tile layer shows one tile a cell: its terrain, its water, or else its first.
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

Json describe_tileset(const Words& words, const std::string& image) {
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
                      const Words& words) {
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
std::string format_cells(const level::StageMap& stage, const Words& words) {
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

std::string format_with_tileset(const level::StageMap& stage, const level::Catalog& catalog,
                                const Words& words, const std::string& image) {
    Json tiles = describe_layer(1, "Tiles", "tilelayer");
    tiles.update({{"width", stage.columns()}, {"height", stage.rows()}, {"data", Json::array()}});
    Json things = describe_layer(2, "Objects", "objectgroup");
    things["objects"] = describe_objects(stage, catalog, words);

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
                   {"nextobjectid", things["objects"].size() + 1},
                   {"layers", Json::array({tiles, things})},
                   {"tilesets", Json::array({describe_tileset(words, image)})}};
    std::string text = map.dump(1) + '\n';
    constexpr std::string_view empty_data = "\"data\": [";
    return text.insert(text.find(empty_data) + empty_data.size(), format_cells(stage, words));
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
    return format_with_tileset(stage, catalog, tileset_words(catalog), image);
}

bool is_our_tiled_map(std::string_view text, const level::StageMap& stage,
                      const level::Catalog& catalog) {
    base::Problems unheard{""};
    const Element root = tiled::parse_document(text, unheard);
    const Element* tileset = root.child("tilesets");
    if (tileset == nullptr)
        return false;
    // Its own, since other plugins may have been loaded when it was written.
    Words words;
    for (const Element* tile : tileset->children_named("tile", "tiles"))
        words.push_back(tile->get("type"));
    return text == format_with_tileset(stage, catalog, words, tileset->get("image"));
}

bool is_our_tileset_image(const std::filesystem::path& image, const std::filesystem::path& map) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(map, ignored))
        return false;
    try {
        base::Problems problems{map};
        const Element root = tiled::parse_document(files::read_text(map), problems);
        return std::ranges::any_of(
            root.children_named("tileset", "tilesets"), [&](const Element* tileset) {
                return tileset->get("name") == our_tileset_name &&
                       tileset->get("image") == base::valid_utf8(image.filename().string());
            });
    } catch (const base::FileError&) {
        return false;
    }
}

} // namespace ledgehop::maps
