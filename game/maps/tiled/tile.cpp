#include "maps/tiled/tile.hpp"

#include <algorithm>

namespace ledgehop::maps::tiled {

Tile Tile::unknown(std::uint32_t number) {
    static const Tileset none;
    return of(none, number, number);
}

Tile Tile::of(const Tileset& set, std::int64_t id, std::uint32_t number) {
    const auto found = set.tiles.find(id);
    return {&set, found != set.tiles.end() ? &found->second : &set.plain, id, number};
}

Cutting Tile::cutting() const {
    const auto whole = [](double pixels) { return static_cast<int>(std::clamp(pixels, 0.0, 1e6)); };
    const Size size{whole(info->size.x), whole(info->size.y)};
    if (info->image.path.empty() && !info->is_cropped)
        return {{set->margin, set->margin, size.w, size.h}, id, set->spacing};
    if (!info->is_cropped)
        return {};
    return {{whole(info->image_corner.x), whole(info->image_corner.y), size.w, size.h}};
}

Thing Tile::as_thing() const {
    Thing thing{"",
                info->tags,
                set->name,
                id,
                number,
                info->image.path.stem().string(),
                info->properties.values()};
    if (!info->class_name.empty())
        thing.names.insert(thing.names.begin(), info->class_name);
    thing.has_shapes = !info->shapes.empty();
    return thing;
}

} // namespace ledgehop::maps::tiled
