#include "maps/ldtk/sheets.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "maps/model/coverage.hpp"
#include "maps/tree/fields.hpp"

#include <algorithm>

namespace ledgehop::maps::ldtk {

Sheets::TileSheet& Sheets::sheet(const std::string& uid) {
    const auto [entry, is_new] = sheets_.try_emplace(uid);
    TileSheet& made = entry->second;
    const Element* definition = is_new ? project_.definition("tilesets", uid) : nullptr;
    if (definition == nullptr)
        return made;
    const auto whole = [&](const char* name, std::int64_t least) {
        return static_cast<int>(
            std::clamp<std::int64_t>(whole_of(*definition, name, 0, problems_), least, 1'000'000));
    };
    made.set.name = definition->get("identifier");
    // LDtk's own icons have no path, and are not drawn.
    if (const std::string& path = definition->get("relPath"); !path.empty())
        made.set.image.path = locate_.picture(project_.file(), path);
    made.set.margin = whole("padding", 0);
    made.set.spacing = whole("spacing", 0);
    made.grid = whole("tileGridSize", 1);
    made.columns = whole("__cWid", 1);
    for (const Element* tag : definition->children_named("enumTags", "enumTags"))
        for (const auto& [name, id] : tag->attributes)
            if (name == "tileIds")
                made.tags[base::parse_whole(id).value_or(-1)].push_back(tag->get("enumValueId"));
    return made;
}

MapTile Sheets::cut(TileSheet& from, Extent corner, Extent size) {
    const auto index = [&](double position) {
        return cell_holding((position - from.set.margin) /
                            std::max(from.grid + from.set.spacing, 1.0));
    };
    const std::int64_t id = index(corner.y) * from.columns + index(corner.x);
    const auto [entry, is_new] = from.parts.try_emplace({corner.x, corner.y, size.x, size.y});
    TileInfo& part = entry->second;
    if (is_new) {
        if (++parts_ > 100'000)
            problems_.fail("", tr("has more than the limit of 100,000 different tiles"));
        part.size = size;
        part.is_cropped = true;
        part.image_corner = corner;
        if (const auto tags = from.tags.find(id); tags != from.tags.end())
            part.tags = tags->second;
    }
    return {&from.set, &part, id, static_cast<std::uint32_t>(id)};
}

MapTile Sheets::part_of(const std::string& uid, Extent corner, Extent size) {
    return cut(sheet(uid), corner, size);
}

MapTile Sheets::part_of_image(const std::string& path, Extent corner, Extent size) {
    background_.set.image.path = locate_.picture(project_.file(), path);
    return cut(background_, corner, size);
}

} // namespace ledgehop::maps::ldtk
