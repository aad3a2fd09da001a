#include "formats/maps/tiled/tiled_map.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "formats/maps/tiled/layer_data.hpp"
#include "formats/maps/tiled/placer.hpp"

#include <array>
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
        : problems_{problems}, cell_{check_header(map, problems)},
          claims_{bounds_of(map, problems)},
          naming_{catalog, legend, has_later_words(map), problems},
          tiles_{references_.tilesets_of(map, problems.file().parent_path())} {
        note_lines(map);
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
        if (!placer_.once_misread().empty())
            map.once_misread = placer_.once_misread();
        return map;
    }

private:
    /// A path may refer to a line that comes later in the file.
    // NOLINTNEXTLINE(misc-no-recursion): nesting is limited
    void note_lines(const Element& parent) {
        for (const Element* layer : parent.children_named("group", "layers"))
            note_lines(*layer);
        for (const Element* layer : parent.children_named("objectgroup", "objectgroup"))
            note_lines(*layer);
        for (const Element* object : parent.children_named("object", "objects"))
            if (object->child("polyline") != nullptr || object->child("polygon") != nullptr)
                naming_.note_line(object->get("id"),
                                  read_object(*object, tiles_, references_, problems_).path(cell_));
    }

    /// Hidden layers count too.
    // NOLINTNEXTLINE(misc-no-recursion): nesting is limited
    void read_layers(const Element& parent, const Layer& group) {
        for (const Element& element : parent.children) {
            const std::string& sort = element.name == "layers" ? element.get("type") : element.name;
            const bool has_tiles = sort == "layer" || sort == "tilelayer";
            if (!has_tiles && sort != "objectgroup" && sort != "group" && sort != "imagelayer")
                continue;
            const Layer layer = describe(element, group);
            if (layer_names_.size() < 2000)
                layer_names_ += (layer_names_.empty() ? "" : ", ") + base::quote(layer.name);
            if (has_tiles)
                read_tile_layer(element, layer);
            else if (sort == "group")
                read_layers(element, layer);
            else if (sort == "imagelayer")
                naming_.count_decoration(tr("the image of {}", layer.place));
            for (const Element* object : element.children_named("object", "objects"))
                placer_.place(read_object(*object, tiles_, references_, problems_), layer);
        }
    }

    Layer describe(const Element& element, const Layer& group) {
        naming_.turn_to(nullptr);
        return {tr("layer {}", base::quote(element.get("name"))), element.get("name"),
                element.get("class"),
                naming_.knows(group.class_name) ? group.class_name : group.group_class,
                group.offset + Extent{number_of(element, "offsetx", 0, problems_),
                                      number_of(element, "offsety", 0, problems_)}};
    }

    void read_tile_layer(const Element& element, const Layer& layer) {
        const CellBox shift = placer_.shift_of(layer);
        // For each way of mirroring a tile.
        std::array<std::unordered_map<const TileInfo*, Placer::Footprint>, 8> footprints;
        std::size_t decoration = 0;
        std::size_t outside = 0;
        const auto put = [&](std::uint32_t gid, CellBox cell) {
            const TileInfo& tile = tiles_.find(without_flags(gid));
            const auto [entry, is_new] = footprints.at(gid >> 29U).try_emplace(&tile);
            if (is_new)
                entry->second = placer_.footprint_of(tile, Flips{gid}, layer, cell);
            if (entry->second.boxes.empty())
                ++decoration;
            else if (!placer_.place(entry->second, cell))
                ++outside;
        };
        decoder_.for_each_patch(element, layer.place, [&](const Patch& patch) {
            for (std::int64_t index = 0; index < std::ssize(patch.gids); ++index)
                if (const std::uint32_t gid = patch.gids[static_cast<std::size_t>(index)];
                    without_flags(gid) != 0)
                    put(gid, {patch.column + index % patch.columns + shift.column,
                              patch.row + index / patch.columns + shift.row, 1, 1});
        });
        if (decoration > 0)
            naming_.count_decoration(tr("tiles of {}", layer.place), decoration);
        if (outside > 0)
            problems_.warn(layer.place, tr_count("ignored {} tile outside the map",
                                                 "ignored {} tiles outside the map", outside));
    }

    base::Problems& problems_;
    Extent cell_;
    Claims claims_;
    Naming naming_;
    Placer placer_{cell_, claims_, naming_, problems_};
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
