#include "formats/map_writers.hpp"
#include "sim/utf8.hpp"
#include "sim/words.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <bit>

namespace ledgehop::formats {
namespace {

using Json = nlohmann::ordered_json;

/// The things' bits are in the order of the map words, and so of the first tiles.
int gid_of_first(sim::Things things) {
    return things == 0 ? 0 : std::countr_zero(things) + 1;
}

Json describe_tileset(const sim::Catalog& catalog, const std::string& image) {
    Json tiles = Json::array();
    for (const std::string& word : tileset_words(catalog))
        tiles.push_back({{"id", tiles.size()}, {"type", word}});
    const std::size_t rows = (tiles.size() + tileset_columns - 1) / tileset_columns;
    return {{"firstgid", 1},
            {"name", "Ledgehop"},
            {"image", sim::valid_utf8(image)},
            {"imagewidth", tileset_columns * tile_size},
            {"imageheight", rows * tile_size},
            {"tilewidth", tile_size},
            {"tileheight", tile_size},
            {"columns", tileset_columns},
            {"tilecount", rows * tileset_columns},
            {"margin", 0},
            {"spacing", 0},
            {"tiles", tiles}};
}

Json describe_parameters(const sim::Placement& enemy, const sim::KindInfo& kind) {
    constexpr std::array types{"float", "int", "bool"};
    Json properties = Json::array();
    if (enemy.facing)
        properties.push_back({{"name", "facing"},
                              {"type", "string"},
                              {"value", *enemy.facing == Facing::left ? "left" : "right"}});
    for (const sim::Setting& setting : enemy.settings)
        if (const sim::ParamInfo* param = sim::find_named(kind.params, setting.name))
            properties.push_back({{"name", setting.name},
                                  {"type", types.at(static_cast<std::size_t>(param->type))},
                                  {"value", Json::parse(spell(*param, setting.value))}});
    return properties;
}

/// The enemies, and whatever shares a cell with what the tile layer shows.
Json describe_objects(const sim::Stage& stage, const sim::Catalog& catalog) {
    Json objects = Json::array();
    const auto add = [&](sim::Cell cell, std::size_t gid) -> Json& {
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
    for (const sim::Cell cell : stage.find(static_cast<sim::Things>(~sim::thing::terrain)))
        for (auto rest = static_cast<sim::Things>(stage.at(cell) & (stage.at(cell) - 1)); rest != 0;
             rest &= static_cast<sim::Things>(rest - 1))
            add(cell, static_cast<std::size_t>(gid_of_first(rest)));
    for (const sim::Placement& enemy : stage.enemies()) {
        const std::size_t kind = catalog.index_of(enemy.kind).value();
        add(enemy.cell, sim::map_words.size() + kind)["properties"] =
            describe_parameters(enemy, catalog.kinds[kind]);
    }
    return objects;
}

/// A line for each row. A JSON value for each cell would take sixteen times the memory.
std::string format_cells(const sim::Stage& stage) {
    std::string text;
    for (int row = 0; row < stage.rows(); ++row) {
        text += '\n';
        for (int column = 0; column < stage.columns(); ++column)
            text.append(1, static_cast<char>('0' + gid_of_first(stage.at({column, row}))))
                .append(1, ',');
    }
    text.back() = '\n';
    return text;
}

Json describe_layer(int id, const char* name, const char* type) {
    return {{"id", id}, {"name", name}, {"type", type},   {"x", 0},
            {"y", 0},   {"opacity", 1}, {"visible", true}};
}

} // namespace

std::vector<std::string> tileset_words(const sim::Catalog& catalog) {
    std::vector<std::string> words;
    for (const sim::Word& word : std::span{sim::map_words}.subspan(1))
        words.emplace_back(word.name);
    for (const sim::KindInfo& kind : catalog.kinds)
        words.push_back(kind.name);
    return words;
}

std::string format_tiled_map(const sim::Stage& stage, const sim::Catalog& catalog,
                             const std::string& image) {
    Json tiles = describe_layer(1, "Tiles", "tilelayer");
    tiles.update({{"width", stage.columns()}, {"height", stage.rows()}, {"data", Json::array()}});
    Json things = describe_layer(2, "Objects", "objectgroup");
    things["objects"] = describe_objects(stage, catalog);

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
                   {"nextobjectid", things["objects"].size() + 1},
                   {"layers", Json::array({tiles, things})},
                   {"tilesets", Json::array({describe_tileset(catalog, image)})}};
    std::string text = map.dump(1) + '\n';
    constexpr std::string_view empty_data = "\"data\": [";
    return text.insert(text.find(empty_data) + empty_data.size(), format_cells(stage));
}

} // namespace ledgehop::formats
