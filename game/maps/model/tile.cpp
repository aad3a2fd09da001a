#include "maps/model/tile.hpp"

#include <algorithm>

namespace ledgehop::maps {

MapTile MapTile::unknown(std::uint32_t number) {
    static const Tileset none;
    return of(none, number, number);
}

MapTile MapTile::of(const Tileset& set, std::int64_t id, std::uint32_t number) {
    const auto found = set.tiles.find(id);
    return {&set, found != set.tiles.end() ? &found->second : &set.plain, id, number};
}

SourceRect MapTile::source() const {
    const auto whole = [](double pixels) { return static_cast<int>(std::clamp(pixels, 0.0, 1e6)); };
    const Size size{whole(info->size.x), whole(info->size.y)};
    if (info->image.path.empty() && !info->is_cropped)
        return {{set->margin, set->margin, size.w, size.h}, id, set->spacing};
    if (!info->is_cropped)
        return {};
    return {{whole(info->image_corner.x), whole(info->image_corner.y), size.w, size.h}};
}

ItemInfo MapTile::item_info() const {
    ItemInfo item{"",
                  info->tags,
                  set->name,
                  id,
                  number,
                  info->image.path.stem().string(),
                  info->properties.values()};
    if (!info->class_name.empty())
        item.names.insert(item.names.begin(), info->class_name);
    item.has_shapes = !info->shapes.empty();
    return item;
}

} // namespace ledgehop::maps
