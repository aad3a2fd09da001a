#include "formats/maps/tiled/objects.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"

#include <cmath>
#include <numbers>

namespace ledgehop::formats::tiled {
namespace {

std::int64_t cell_holding(double pixel, double tile) {
    return static_cast<std::int64_t>(std::floor(pixel / tile));
}

/// The first cell and their number, along one axis.
std::pair<std::int64_t, std::int64_t> covered_span(double start, double length, double tile) {
    const auto first = static_cast<std::int64_t>(std::ceil(start / tile - 0.5));
    const auto end = static_cast<std::int64_t>(std::ceil((start + length) / tile - 0.5));
    if (end > first)
        return {first, end - first};
    return {cell_holding(start + length / 2, tile), 1};
}

/// Reads an object's own fields over those that it has so far.
void overlay(const Element& element, Object& object, base::Problems& problems) {
    if (!class_of(element).empty())
        object.class_name = class_of(element);
    if (!element.get("name").empty())
        object.name = element.get("name");
    add_properties(element, object.properties);
    object.size = {number_of(element, "width", object.size.x, problems),
                   number_of(element, "height", object.size.y, problems)};
    object.degrees = number_of(element, "rotation", object.degrees, problems);
    object.is_polygon = object.is_polygon || !element.children_named("polygon", "polyline").empty();
}

void inherit_from_tile(const TileInfo& tile, Object& object) {
    object.tile_class = tile.class_name;
    object.properties.insert(tile.properties.begin(), tile.properties.end());
    if (object.size.x == 0 && object.size.y == 0)
        object.size = tile.size;
    object.corner = {-tile.anchor.x * object.size.x, -tile.anchor.y * object.size.y};
}

} // namespace

bool Object::is_turned() const {
    return std::fmod(degrees, 360) != 0;
}

CellBox Object::covered_cells(Extent tile) const {
    const auto [column, columns] = covered_span(origin.x + corner.x, size.x, tile.x);
    const auto [row, rows] = covered_span(origin.y + corner.y, size.y, tile.y);
    return {column, row, columns, rows};
}

CellBox Object::standing_cell(Extent tile) const {
    Extent foot{corner.x + size.x / 2, corner.y + size.y - 1};
    if (is_turned()) {
        const double angle = degrees * std::numbers::pi / 180;
        foot = {foot.x * std::cos(angle) - foot.y * std::sin(angle),
                foot.x * std::sin(angle) + foot.y * std::cos(angle)};
    }
    return {cell_holding(origin.x + foot.x, tile.x), cell_holding(origin.y + foot.y, tile.y), 1, 1};
}

Object read_object(const Element& element, const TileIndex& tiles, References& references,
                   base::Problems& problems) {
    Object object;
    const TileInfo* tile = nullptr;
    const auto apply = [&](const Element& fields, const TileIndex& index) {
        overlay(fields, object, problems);
        if (const std::uint32_t gid = without_flags(whole_of(fields, "gid", 0, problems)); gid != 0)
            tile = &index.find(gid);
    };
    // A template's gid refers to the template's own tileset.
    if (const std::string& source = element.get("template"); !source.empty())
        if (const Template* from = references.find_template(source))
            apply(from->object, from->tiles);
    apply(element, tiles);
    if (tile != nullptr)
        inherit_from_tile(*tile, object);

    object.origin = {number_of(element, "x", 0, problems), number_of(element, "y", 0, problems)};
    object.place = tr("object") + (element.get("id").empty() ? "" : " " + element.get("id")) +
                   (object.name.empty() ? "" : " " + base::quote(object.name));
    return object;
}

} // namespace ledgehop::formats::tiled
