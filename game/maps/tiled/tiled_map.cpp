#include "maps/tiled/tiled_map.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "maps/tiled/layer_data.hpp"
#include "maps/tiled/object_reader.hpp"
#include "maps/tiled/xml.hpp"

#include <deque>

namespace ledgehop::maps::tiled {
namespace {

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
    if (flag_of(map, "infinite", false))
        return std::nullopt;
    const CellBox bounds{0, 0, whole_of(map, "width", 0, problems),
                         whole_of(map, "height", 0, problems)};
    if (bounds.is_empty())
        problems.fail("", tr("needs a width and a height of at least 1"));
    check_map_size(bounds.columns, bounds.rows, problems);
    return bounds;
}

std::optional<MapLayer::Sort> sort_of(const Element& element) {
    const std::string& sort = element.name == "layers" ? element.get("type") : element.name;
    if (sort == "layer" || sort == "tilelayer")
        return MapLayer::Sort::tiles;
    if (sort == "objectgroup")
        return MapLayer::Sort::objects;
    if (sort == "imagelayer")
        return MapLayer::Sort::image;
    return sort == "group" ? std::optional{MapLayer::Sort::group} : std::nullopt;
}

void inherit_look(const Element& element, MapLayer& layer) {
    layer.is_visible = layer.is_visible && flag_of(element, "visible", true);
    const Rgba tint = color_of(element, "tintcolor").value_or(Rgba{255, 255, 255, 255});
    for (std::size_t part = 0; part < tint.size(); ++part)
        layer.tint.at(part) *= tint.at(part) / 255.0;
    layer.tint.back() *= std::clamp(loose_number_of(element, "opacity", 1), 0.0, 1.0);
    const auto factor = [&](const char* name) {
        return std::clamp(loose_number_of(element, name, 1), -100.0, 100.0);
    };
    layer.parallax = layer.parallax * Extent{factor("parallaxx"), factor("parallaxy")};
    layer.repeats_across =
        layer.sort == MapLayer::Sort::image && flag_of(element, "repeatx", false);
    layer.repeats_down = layer.sort == MapLayer::Sort::image && flag_of(element, "repeaty", false);
}

DrawnTile drawn_tile_of(const MapObject& object, const MapLayer& layer, bool is_sorted) {
    const Extent half = object.size * Extent{0.5, 0.5};
    const Extent middle = layer.offset + object.origin + turn(object.corner + half, object.degrees);
    return {object.source,
            {middle - half, object.size, object.flips},
            {is_sorted ? object.origin.y : 0, 0},
            object.degrees,
            object.opacity};
}

class TiledMap : public LayeredMap {
public:
    TiledMap(Element map, const Locator& locate, base::Problems& problems)
        : map_{std::move(map)}, problems_{problems},
          header_{check_header(map_, problems), bounds_of(map_, problems), 1,
                  color_of(map_, "backgroundcolor")},
          references_{locate, problems}, tiles_{references_.tilesets_of(map_, problems.file())} {
        header_.word_version = references_.properties_of(map_, "map").word_version();
    }

    [[nodiscard]] MapHeader header() const override { return header_; }

    void visit(LayerVisitor& visitor) override {
        note_lines(map_, visitor);
        read_layers(map_,
                    {.parallax_origin = {loose_number_of(map_, "parallaxoriginx", 0),
                                         loose_number_of(map_, "parallaxoriginy", 0)}},
                    visitor);
    }

    [[nodiscard]] std::vector<std::filesystem::path> references() const override {
        return references_.files();
    }

private:
    /// A path may refer to a line that comes later in the file.
    // NOLINTNEXTLINE(misc-no-recursion): nesting is limited
    void note_lines(const Element& parent, LayerVisitor& visitor) {
        for (const Element* layer : parent.children_named("group", "layers"))
            note_lines(*layer, visitor);
        for (const Element* layer : parent.children_named("objectgroup", "objectgroup"))
            note_lines(*layer, visitor);
        for (const Element* each : parent.children_named("object", "objects")) {
            if (each->child("polyline") == nullptr && each->child("polygon") == nullptr &&
                each->find("template") == nullptr)
                continue;
            const MapObject object = read_object(*each, tiles_, references_, problems_);
            if (object.is_line())
                visitor.note_line(object.id, object.path(header_.cell));
        }
    }

    /// Hidden layers count too.
    // NOLINTNEXTLINE(misc-no-recursion): nesting is limited
    void read_layers(const Element& parent, const MapLayer& group, LayerVisitor& visitor) {
        for (const Element& element : parent.children) {
            const std::optional<MapLayer::Sort> sort = sort_of(element);
            if (!sort)
                continue;
            MapLayer layer = describe(element, *sort, group);
            const bool is_drawn = visitor.begin(layer);
            if (sort == MapLayer::Sort::tiles)
                read_tiles(element, layer, is_drawn, visitor);
            else if (sort == MapLayer::Sort::image)
                read_image(element, layer, is_drawn, visitor);
            read_objects(element, layer, is_drawn, visitor);
            visitor.end();
            if (sort == MapLayer::Sort::group) {
                layer.group_names.push_back(layer.name);
                read_layers(element, layer, visitor);
            }
        }
    }

    MapLayer describe(const Element& element, MapLayer::Sort sort, const MapLayer& group) {
        MapLayer layer = group;
        layer.sort = sort;
        layer.name = element.get("name");
        layer.place = tr("layer {}", base::quote(layer.name));
        layer.class_name = element.get("class");
        if (!group.class_name.empty())
            layer.classes.push_back(group.class_name);
        layer.properties = references_.properties_of(element, "layer").values();
        layer.offset = group.offset + Extent{number_of(element, "offsetx", 0, problems_),
                                             number_of(element, "offsety", 0, problems_)};
        inherit_look(element, layer);
        return layer;
    }

    void read_tiles(const Element& element, const MapLayer& layer, bool is_drawn,
                    LayerVisitor& visitor) {
        const std::string& order = map_.get("renderorder");
        const Extent way{order.starts_with("left") ? -1.0 : 1.0,
                         order.ends_with("up") ? -1.0 : 1.0};
        const auto put = [&](std::uint32_t gid, CellBox cell) {
            const MapTile tile = tiles_.find(without_flags(gid));
            const Role role = visitor.put(tile, Flips{gid}, cell);
            if (!is_drawn)
                return;
            const Extent at{static_cast<double>(cell.column), static_cast<double>(cell.row)};
            visitor.draw({tile,
                          TileBox::in_cell(*tile.info, Flips{gid}, layer.offset + at * header_.cell,
                                           header_.cell),
                          {at.y * way.y, at.x * way.x}},
                         role);
        };
        decoder_.for_each_patch(element, layer.place, [&](const Patch& patch) {
            for (std::int64_t index = 0; index < std::ssize(patch.gids); ++index)
                if (const std::uint32_t gid = patch.gids[static_cast<std::size_t>(index)];
                    without_flags(gid) != 0)
                    put(gid, {patch.column + index % patch.columns,
                              patch.row + index / patch.columns, 1, 1});
        });
    }

    void read_image(const Element& element, const MapLayer& layer, bool is_drawn,
                    LayerVisitor& visitor) {
        Tileset& alone = images_.emplace_back();
        alone.plain.image = references_.image_of(element, problems_.file());
        // Before Tiled 0.15, an image layer's offset was called x and y.
        const Extent old_offset =
            element.find("offsetx") == nullptr && element.find("offsety") == nullptr
                ? Extent{loose_number_of(element, "x", 0), loose_number_of(element, "y", 0)}
                : Extent{};
        if (is_drawn)
            visitor.draw({MapTile::of(alone, 0), {layer.offset + old_offset, {}, Flips{}}}, {});
    }

    void read_objects(const Element& element, const MapLayer& layer, bool is_drawn,
                      LayerVisitor& visitor) {
        for (const Element* each : element.children_named("object", "objects")) {
            const MapObject object = read_object(*each, tiles_, references_, problems_);
            const Role role = visitor.put(object);
            if (is_drawn && object.tile != nullptr && object.is_visible)
                visitor.draw(drawn_tile_of(object, layer, element.get("draworder") != "index"),
                             role);
        }
    }

    Element map_;
    base::Problems& problems_;
    MapHeader header_;
    References references_;
    TileIndex tiles_;
    LayerDecoder decoder_{problems_};
    std::deque<Tileset> images_; ///< One for each image layer.
};

} // namespace

std::unique_ptr<LayeredMap> open_tiled(std::string_view text, const Locator& locate,
                                       base::Problems& problems) {
    return std::make_unique<TiledMap>(parse_document(text, problems), locate, problems);
}

} // namespace ledgehop::maps::tiled
