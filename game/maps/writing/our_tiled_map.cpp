// Tells the Tiled maps that the game wrote from those that another editor has added to.
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "files/encoding.hpp"
#include "level/names.hpp"
#include "maps/map_writers.hpp"
#include "maps/tiled/xml.hpp"

#include <algorithm>
#include <map>

namespace ledgehop::maps {
namespace {

/// All that any version has written, by the path of the JSON object: KEY for any value, or
/// KEY=VALUE. When the writer changes, add to this table, and never take from it.
const std::map<std::string, std::string_view> written_fields{
    {"", "type=map version=1.8 orientation=orthogonal renderorder=right-down infinite=false width "
         "height tilewidth=32 tileheight=32 backgroundcolor=#b8e8f7 nextlayerid nextobjectid"},
    {"/properties", "name=ledgehop type=int value"},
    {"/layers", "id name=Tiles name=Objects type=tilelayer type=objectgroup x=0 y=0 opacity=1 "
                "visible=true width height"},
    {"/layers/objects", "id gid name= x y width=32 height=32 rotation=0 visible=true"},
    {"/layers/objects/properties", "name type value"},
    {"/tilesets", "firstgid=1 name=Ledgehop image imagewidth imageheight tilewidth=32 "
                  "tileheight=32 columns tilecount margin=0 spacing=0"},
    {"/tilesets/properties", "name=ledgehop type=int value"},
    {"/tilesets/tiles", "id type"}};

bool lists_field(std::string_view fields, std::string_view key, std::string_view value) {
    while (!fields.empty()) {
        std::string_view field = base::take_until(fields, ' ');
        if (field == key || (base::take_until(field, '=') == key && field == value))
            return true;
    }
    return false;
}

// NOLINTNEXTLINE(misc-no-recursion): nesting is limited
bool has_only_written_fields(const Element& element, const std::string& path) {
    const auto fields = written_fields.find(path);
    if (fields == written_fields.end())
        return false;
    for (const auto& [key, value] : element.attributes)
        if (!lists_field(fields->second, key, value))
            return false;
    for (const Element& child : element.children)
        if (!has_only_written_fields(child, path + "/" + child.name))
            return false;
    return true;
}

/// A file can hold what its stage does not: the kind of a plugin that is missing, a flipped tile, a
/// property that is no parameter, or an object that lies between cells.
bool stage_holds_all_of(const Element& map, const Element& tileset, const level::StageMap& stage) {
    const auto whole = [](const Element& of, const char* key) {
        return base::parse_whole(of.get(key)).value_or(-1);
    };
    std::map<std::int64_t, std::size_t> uses_by_gid;
    std::size_t parameters = 0;
    for (const Element* layer : map.children_named("layers", "layers")) {
        for (const std::uint32_t gid : layer->gids)
            if (gid != 0)
                ++uses_by_gid[gid];
        for (const Element& object : layer->children) {
            if (whole(object, "x") % tile_size != 0 || whole(object, "y") % tile_size != 0)
                return false;
            ++uses_by_gid[whole(object, "gid")];
            parameters += object.children.size();
        }
    }

    std::map<std::string, std::size_t> in_file;
    for (const Element* tile : tileset.children_named("tiles", "tiles"))
        if (const auto uses = uses_by_gid.extract(whole(*tile, "id") + 1))
            in_file[tile->get("type")] += uses.mapped();

    std::map<std::string, std::size_t> in_stage;
    for (const level::TileType& tile : stage.tiles_used())
        in_stage[level::spelling_of(tile)] = stage.count(level::Tiles{tile});
    for (const level::Placement& enemy : stage.enemies()) {
        ++in_stage[enemy.kind];
        parameters -= enemy.settings.size() + (enemy.facing ? 1 : 0);
    }
    return uses_by_gid.empty() && in_file == in_stage && parameters == 0;
}

} // namespace

bool is_our_tiled_map(std::string_view text, const level::StageMap& stage) {
    base::Problems unheard{""};
    const Element map = tiled::parse_document(text, unheard);
    const std::vector<const Element*> tilesets = map.children_named("tilesets", "tilesets");
    return tilesets.size() == 1 && map.children_named("layers", "layers").size() == 2 &&
           has_only_written_fields(map, "") && stage_holds_all_of(map, *tilesets.front(), stage);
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
