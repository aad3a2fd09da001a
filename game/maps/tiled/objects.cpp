#include "maps/tiled/objects.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "maps/tiled/coverage.hpp"
#include "maps/tiled/picture.hpp"

#include <algorithm>
#include <cmath>

namespace ledgehop::maps::tiled {
namespace {

/// Reads an object's own fields over those that it has so far.
void overlay(const Element& element, Object& object, base::Problems& problems) {
    if (!class_of(element).empty())
        object.class_name = class_of(element);
    if (!element.get("name").empty())
        object.name = element.get("name");
    object.size = {number_of(element, "width", object.size.x, problems),
                   number_of(element, "height", object.size.y, problems)};
    object.is_visible = flag_of(element, "visible", object.is_visible);
    object.opacity = loose_number_of(element, "opacity", object.opacity);
    object.degrees = number_of(element, "rotation", object.degrees, problems);
    if (std::optional<Shape> shape = read_shape(element, problems))
        object.shape = std::move(*shape);
}

void inherit_from_tile(const TileInfo& tile, Object& object) {
    object.tile_class = tile.class_name;
    if (object.size.x == 0 && object.size.y == 0)
        object.size = tile.size;
    const Extent box = object.size;
    object.size = size_within(tile, box);
    object.corner = tile.offset * stretch_of(tile, object.size) - tile.anchor * box +
                    (box - object.size) * Extent{0.5, 0.5};
}

} // namespace

Thing Object::as_thing() const {
    Thing thing = tile != nullptr ? source.as_thing() : Thing{};
    thing.names = {class_name, tile_class, name};
    thing.names.insert(thing.names.end(), tags.begin(), tags.end());
    std::erase(thing.names, "");
    thing.properties = properties.values();
    thing.object = id;
    if (tile == nullptr)
        thing.has_shapes = is_line() || (shape.form == Shape::Form::box && is_turned());
    return thing;
}

bool Object::is_turned() const {
    return std::fmod(degrees, 360) != 0;
}

Shape Object::outline() const {
    return shape.placed(origin, corner, size, degrees);
}

Shape Object::outline_of(const TileShape& part) const {
    return Picture{origin + corner, size, flips}.show(part.shape, *tile).turned(origin, degrees);
}

std::vector<Point> Object::path(Extent cell) const {
    std::vector<Point> points;
    if (!is_line())
        return points;
    const Shape line = outline();
    const auto ours = [](double pixels, double side) {
        return static_cast<int>(std::lround(std::clamp(pixels / side, -1e6, 1e6) * tile_size));
    };
    for (std::size_t index = 1; index < line.points.size(); ++index) {
        const Extent way = line.points[index] - line.points.front();
        points.push_back({ours(way.x, cell.x), ours(way.y, cell.y)});
    }
    if (shape.form == Shape::Form::polygon)
        points.emplace_back();
    return points;
}

Extent Object::foot() const {
    const Extent upright{corner.x + size.x / 2, corner.y + size.y - 1};
    return origin + (is_turned() ? turn(upright, degrees) : upright);
}

CellBox Object::standing_cell(Extent cell) const {
    return {cell_holding(foot().x / cell.x), cell_holding(foot().y / cell.y), 1, 1};
}

bool Object::is_sunken(Extent cell) const {
    const double depth = foot().y + 1 - static_cast<double>(standing_cell(cell).row) * cell.y;
    // A point cannot stick out of the floor, so it has to be nearer to the top.
    return size.y == 0 ? depth <= cell.y / 4 : depth < std::min(cell.y / 2, size.y);
}

Object read_object(const Element& element, const TileIndex& tiles, References& references,
                   base::Problems& problems) {
    Object object;

    const auto apply = [&](const Element& fields, const TileIndex& index) {
        overlay(fields, object, problems);
        const auto gid = static_cast<std::uint32_t>(whole_of(fields, "gid", 0, problems));
        if (without_flags(gid) != 0) {
            object.source = index.find(without_flags(gid));
            object.tile = object.source.info;
            object.flips = Flips{gid};
        }
    };
    // A template's gid refers to the template's own tileset.
    const std::string& source = element.get("template");
    const Template* from = source.empty() ? nullptr : references.find_template(source);
    if (from != nullptr)
        apply(from->object, from->tiles);
    apply(element, tiles);
    if (object.tile != nullptr) {
        inherit_from_tile(*object.tile, object);
        object.properties.inherit(object.tile->properties);
    }

    PropertyReader& reader = references.property_reader();
    reader.add_defaults(object.class_name.empty() ? object.tile_class : object.class_name, "object",
                        object.properties);
    if (from != nullptr)
        reader.add_own(from->object, object.properties);
    reader.add_own(element, object.properties);

    object.origin = {number_of(element, "x", 0, problems), number_of(element, "y", 0, problems)};
    object.id = element.get("id");
    object.place = tr("object") + (element.get("id").empty() ? "" : " " + element.get("id")) +
                   (object.name.empty() ? "" : " " + base::quote(object.name));
    return object;
}

} // namespace ledgehop::maps::tiled
