#include "formats/maps/tiled/tiled_map.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "formats/maps/tiled/claims.hpp"
#include "formats/maps/tiled/layer_data.hpp"
#include "formats/maps/tiled/naming.hpp"
#include "formats/maps/tiled/objects.hpp"
#include "formats/maps/tiled/tilesets.hpp"

#include <cmath>
#include <unordered_map>

namespace ledgehop::formats {
namespace {

using namespace tiled;

Extent check_header(const Element& map, base::Problems& problems) {
    const std::string& sort = map.name.empty() ? map.get("type") : map.name;
    if (sort.empty() ? map.find("tilewidth") == nullptr : sort != "map")
        problems.fail("", sort.empty() ? tr("is not a Tiled map")
                                       : tr("is not a Tiled map, but a {}", base::quote(sort)));
    if (const std::string& orientation = map.get("orientation");
        !orientation.empty() && orientation != "orthogonal")
        problems.fail(
            "", tr("is {}, but only orthogonal maps can be played", base::quote(orientation)));
    const Extent tile{number_of(map, "tilewidth", 0, problems),
                      number_of(map, "tileheight", 0, problems)};
    if (tile.x < 1 || tile.y < 1)
        problems.fail("", tr("needs a tilewidth and a tileheight of at least 1"));
    return tile;
}

std::optional<CellBox> bounds_of(const Element& map, base::Problems& problems) {
    if (map.get("infinite") == "1" || map.get("infinite") == "true")
        return std::nullopt;
    const CellBox bounds{0, 0, whole_of(map, "width", 0, problems),
                         whole_of(map, "height", 0, problems)};
    if (bounds.is_empty())
        problems.fail("", tr("needs a width and a height of at least 1"));
    check_map_size(bounds.columns, bounds.rows, problems);
    return bounds;
}

class TiledReader {
public:
    TiledReader(const Element& map, const level::Catalog& catalog, const Legend& legend,
                base::Problems& problems)
        : problems_{problems}, tile_{check_header(map, problems)},
          claims_{bounds_of(map, problems)}, naming_{catalog, legend, problems},
          tiles_{references_.tilesets_of(map, problems.file().parent_path())} {
        read_layers(map, {});
    }

    MapFile finish() {
        naming_.report();
        if (!claims_.has_terrain()) {
            problems_.throw_if_failed(); // A missing tileset is the likelier cause.
            problems_.fail("", tr("has no terrain. Name a layer, or give a tile the class, solid "
                                  "or platform; or say in a legend which are. Its layers are: {}",
                                  layer_names_.empty() ? tr("none") : layer_names_));
        }
        MapFile map = claims_.build(problems_);
        map.references = references_.files();
        return map;
    }

private:
    /// Hidden layers count too.
    void read_layers(const Element& parent,
                     Extent parent_offset) { // NOLINT(misc-no-recursion): nesting is limited
        for (const Element& layer : parent.children) {
            const std::string& sort = layer.name == "layers" ? layer.get("type") : layer.name;
            const bool has_tiles = sort == "layer" || sort == "tilelayer";
            if (!has_tiles && sort != "objectgroup" && sort != "group" && sort != "imagelayer")
                continue;
            if (layer_names_.size() < 2000)
                layer_names_ += (layer_names_.empty() ? "" : ", ") + base::quote(layer.get("name"));
            const Extent offset{parent_offset.x + number_of(layer, "offsetx", 0, problems_),
                                parent_offset.y + number_of(layer, "offsety", 0, problems_)};
            if (has_tiles)
                read_tile_layer(layer, offset);
            else if (sort == "group")
                read_layers(layer, offset);
            else if (sort == "imagelayer")
                naming_.count_decoration(tr("the image of {}", place_of(layer)));
            for (const Element* object : layer.children_named("object", "objects"))
                place_object(read_object(*object, tiles_, references_, problems_), layer, offset);
        }
    }

    void read_tile_layer(const Element& layer, Extent offset) {
        const std::string place = place_of(layer);
        const std::int64_t shift_x = std::llround(offset.x / tile_.x);
        const std::int64_t shift_y = std::llround(offset.y / tile_.y);
        std::unordered_map<const TileInfo*, std::optional<std::uint32_t>> meanings;
        std::size_t decoration = 0;
        std::size_t outside = 0;
        const auto put = [&](std::uint32_t gid, CellBox cell) {
            const TileInfo& tile = tiles_.find(gid);
            const auto [entry, is_new] = meanings.try_emplace(&tile);
            std::optional<std::uint32_t>& handle = entry->second;
            if (is_new)
                if (const auto meaning = naming_.meaning_of({tile.class_name, layer.get("name")},
                                                            tile.properties, place + where(cell)))
                    handle = claims_.remember(*meaning);
            if (!handle)
                ++decoration;
            else if (!claims_.add(cell, *handle, problems_))
                ++outside;
        };
        decoder_.for_each_patch(layer, place, [&](const Patch& patch) {
            for (std::int64_t index = 0; index < std::ssize(patch.gids); ++index)
                if (const std::uint32_t gid =
                        without_flags(patch.gids[static_cast<std::size_t>(index)]);
                    gid != 0)
                    put(gid, {patch.column + index % patch.columns + shift_x,
                              patch.row + index / patch.columns + shift_y, 1, 1});
        });
        if (decoration > 0)
            naming_.count_decoration(tr("tiles of {}", place), decoration);
        if (outside > 0)
            problems_.warn(place, tr_count("ignored {} tile outside the map",
                                           "ignored {} tiles outside the map", outside));
    }

    void place_object(Object object, const Element& layer, Extent offset) {
        object.origin = {object.origin.x + offset.x, object.origin.y + offset.y};
        const std::string place =
            place_of(layer) + ", " + object.place + where(object.standing_cell(tile_));
        const std::optional<Meaning> meaning = naming_.meaning_of(
            {object.class_name, object.tile_class, object.name, layer.get("name")},
            object.properties, place);
        const std::string& class_name =
            object.class_name.empty() ? object.tile_class : object.class_name;
        if (!meaning && !class_name.empty())
            return naming_.count_unknown_class(class_name, place);
        if (!meaning)
            return naming_.count_decoration(
                object.name.empty()
                    ? tr("objects of {}", place_of(layer))
                    : tr("objects {} of {}", base::quote(object.name), place_of(layer)));

        const bool is_terrain = meaning->tiles.has(level::tiles::terrain);
        if (is_terrain && (object.is_polygon || object.is_turned()))
            problems_.warn(place, tr("{} fills nothing as terrain; use upright boxes or tiles",
                                     object.is_polygon ? tr("a polygon") : tr("a rotated box")));
        else if (!claims_.add(is_terrain ? object.covered_cells(tile_)
                                         : object.standing_cell(tile_),
                              claims_.remember(*meaning), problems_))
            problems_.warn(place, tr("is outside the map, and is ignored"));
    }

    static std::string place_of(const Element& layer) {
        return tr("layer {}", base::quote(layer.get("name")));
    }
    static std::string where(CellBox cell) { return tr(" at tile {}, {}", cell.column, cell.row); }

    base::Problems& problems_;
    Extent tile_;
    Claims claims_;
    Naming naming_;
    References references_{problems_};
    LayerDecoder decoder_{problems_};
    TileIndex tiles_;
    std::string layer_names_;
};

} // namespace

MapFile parse_tiled_map(std::string_view text, const std::filesystem::path& file,
                        const level::Catalog& catalog, const Legend& legend) {
    base::Problems problems{file};
    return TiledReader{parse_document(text, problems), catalog, legend, problems}.finish();
}

} // namespace ledgehop::formats
