#include "formats/maps/tiled/placer.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "formats/maps/tiled/picture.hpp"
#include "formats/maps/tiled/ramps.hpp"

#include <algorithm>
#include <cmath>

namespace ledgehop::formats::tiled {
namespace {

constexpr CellBox own_cell{0, 0, 1, 1};

bool means_terrain(const Meaning& meaning) {
    return meaning.tiles.has(level::tiles::fillings);
}

/// A slope on a tile that is mirrored rises the other way.
void mirror(std::optional<Meaning>& meaning, Flips flips, const std::string& place,
            base::Problems& problems) {
    if (meaning && meaning->tiles.has(level::tiles::slopes) && (flips.down || flips.diagonal))
        problems.error(place, tr("a slope can only be flipped from left to right; it cannot be "
                                 "turned or hang upside down"));
    if (meaning && flips.across && (meaning->tiles & level::tiles::slopes).size() == 1)
        meaning->tiles = level::tiles::slopes.without(meaning->tiles);
}

std::string at_tile(CellBox cell) {
    return tr(" at tile {}, {}", cell.column, cell.row);
}

/// The cell under the middle of the picture's foot; of two, the left one.
CellBox cell_under(const Picture& picture, Extent cell) {
    const double middle = picture.corner.x + picture.size.x / 2;
    const double ankle = picture.corner.y + picture.size.y - std::min(picture.size.y, cell.y) / 2;
    return {-cell_holding(-middle / cell.x) - 1, cell_holding(ankle / cell.y), 1, 1};
}

} // namespace

CellBox Placer::shift_of(const Layer& layer) const {
    return {std::llround(layer.offset.x / cell_.x), std::llround(layer.offset.y / cell_.y), 1, 1};
}

Placer::Footprint Placer::footprint_of(const TileInfo& tile, Flips flips, const Layer& layer,
                                       CellBox first) {
    const std::string place = layer.place + at_tile(first);
    naming_.turn_to(&tile);
    const CellBox shift = shift_of(layer);
    const Extent rest_of_offset = layer.offset - cell_ * Extent{static_cast<double>(shift.column),
                                                                static_cast<double>(shift.row)};
    const Picture picture = Picture::in_cell(tile, flips, rest_of_offset, cell_);
    std::optional<Meaning> meaning = naming_.meaning_of({tile.class_name}, tile.properties, place);

    Footprint footprint;
    for (const auto& [part, terrain] : terrain_on(&tile, meaning, place))
        cover(picture.show(part->shape, tile), terrain, place, footprint);
    if (footprint.boxes.empty() && !meaning)
        meaning = meaning_of(layer, tile.properties, place);
    mirror(meaning, flips, place, problems_);
    if (footprint.boxes.empty() && meaning) {
        if (tile.offset == Extent{} && picture.size.x <= cell_.x && picture.size.y <= cell_.y)
            footprint.boxes = {{own_cell, claims_.remember(*meaning)}};
        else if (means_terrain(*meaning))
            cover(box_shape(picture.corner, picture.size), *meaning, place, footprint);
        else
            footprint.boxes = {{cell_under(picture, cell_), claims_.remember(*meaning)}};
    }

    // A box of many cells is filled at a cost that does not grow with its size.
    for (const auto& [box, handle] : footprint.boxes) {
        note_misread(box != own_cell, place);
        footprint.cost +=
            std::min<std::int64_t>(box.columns, 8) * std::min<std::int64_t>(box.rows, 8);
    }
    footprint.cost = std::max<std::int64_t>(footprint.cost - 1, 0);
    return footprint;
}

bool Placer::place(const Footprint& footprint, CellBox cell) {
    if (footprint.cost > 0)
        coverage_.spend(footprint.cost);
    bool inside = false;
    for (const auto& [box, meaning] : footprint.boxes)
        if (claims_.add({cell.column + box.column, cell.row + box.row, box.columns, box.rows},
                        meaning, problems_))
            inside = true;
    return inside;
}

void Placer::place(Object object, const Layer& layer) {
    object.origin = object.origin + layer.offset;
    CellBox standing = object.standing_cell(cell_);
    naming_.turn_to(object.tile);
    const std::string where = layer.place + ", " + object.place + at_tile(standing);
    std::optional<Meaning> meaning = naming_.meaning_of(
        {object.class_name, object.tile_class, object.name}, object.properties, where);

    Footprint footprint;
    for (const auto& [part, terrain] : terrain_on(object.tile, meaning, where))
        cover(object.outline_of(*part), terrain, where, footprint);
    if (footprint.boxes.empty() && !meaning)
        meaning = meaning_of(layer, object.properties, where);
    if (footprint.boxes.empty() && !meaning)
        return count_as_decoration(object, layer, where);
    mirror(meaning, object.flips, where, problems_);
    const bool follows_line = footprint.boxes.empty() && meaning->enemy &&
                              naming_.offer_path(*meaning->enemy, object.path(cell_), where);
    if (follows_line) {
        const Extent first = object.outline().points.front();
        standing = {cell_holding(first.x / cell_.x), cell_holding(first.y / cell_.y), 1, 1};
    }

    note_misread(object.tile != nullptr &&
                     (object.tile->offset != Extent{} || object.tile->is_cropped),
                 where);
    if (footprint.boxes.empty() && means_terrain(*meaning)) {
        note_misread(object.shape.form != Shape::Form::box || object.is_turned(), where);
        if (object.shape.form == Shape::Form::text)
            return naming_.count_decoration(tr("text of {}", layer.place));
        cover(object.outline(), *meaning, where, footprint);
    }
    const bool inside = footprint.boxes.empty()
                            ? claims_.add(standing, claims_.remember(*meaning), problems_,
                                          !follows_line && object.is_sunken(cell_))
                            : place(footprint, own_cell);
    if (!inside)
        problems_.warn(where, tr("is outside the map, and is ignored"));
}

Placer::Parts Placer::terrain_on(const TileInfo* tile, const std::optional<Meaning>& own,
                                 const std::string& place) {
    Parts parts;
    if (tile == nullptr)
        return parts;
    coverage_.spend(std::ssize(tile->shapes));
    for (const TileShape& part : tile->shapes) {
        const std::optional<Meaning> meaning =
            naming_.meaning_of({part.class_name, part.name}, {}, place);
        if (meaning && means_terrain(*meaning) && part.shape.form != Shape::Form::text &&
            (!own || own->tiles.has(meaning->tiles)))
            parts.emplace_back(&part, *meaning);
    }
    note_misread(!parts.empty(), place);
    return parts;
}

std::optional<Meaning> Placer::meaning_of(const Layer& layer, const Properties& properties,
                                          const std::string& place) {
    std::optional<Meaning> meaning =
        naming_.meaning_of({layer.class_name, layer.name, layer.group_class}, properties, place);
    note_misread(meaning && (naming_.knows(layer.class_name) || !naming_.knows(layer.name)), place);
    return meaning;
}

void Placer::cover(const Shape& shape, const Meaning& meaning, const std::string& place,
                   Footprint& footprint) {
    if (meaning.tiles.has(level::tiles::slopes) &&
        (shape.form == Shape::Form::polygon || shape.form == Shape::Form::line)) {
        const auto ramps = ramps_under(shape, cell_);
        coverage_.spend(std::ssize(ramps));
        for (const auto& [box, tiles] : ramps)
            footprint.boxes.emplace_back(box, claims_.remember({tiles, std::nullopt}));
        if (ramps.empty())
            problems_.error(place, tr("a slope must be drawn rising to one side, by at least a "
                                      "tile, and no steeper than 45 degrees"));
        return;
    }
    const std::uint32_t handle = claims_.remember(meaning);
    for (const CellBox box : coverage_.of(shape))
        footprint.boxes.emplace_back(box, handle);
}

void Placer::count_as_decoration(const Object& object, const Layer& layer,
                                 const std::string& place) {
    const std::string& class_name =
        object.class_name.empty() ? object.tile_class : object.class_name;
    if (!class_name.empty())
        naming_.count_unknown_class(class_name, place);
    else if (object.name.empty())
        naming_.count_decoration(tr("objects of {}", layer.place));
    else
        naming_.count_decoration(tr("objects {} of {}", base::quote(object.name), layer.place));
}

void Placer::note_misread(bool was_misread, const std::string& place) {
    if (was_misread && once_misread_.empty())
        once_misread_ = place;
}

} // namespace ledgehop::formats::tiled
