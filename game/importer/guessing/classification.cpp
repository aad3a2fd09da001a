#include "importer/guessing/classification.hpp"

#include <limits>
#include <ranges>

namespace ledgehop::importer {

Classification for_its_layer(const maps::MapItem& item, Category category, const char* word,
                             std::string reason) {
    return {Classification::Basis::layer,
            category,
            word,
            {.layer = item.info.layer},
            std::move(reason)};
}

maps::Selector selector_of(const maps::MapItem& item) {
    const maps::ItemInfo& info = item.info;
    if (!info.object.empty())
        return {.object = info.object};
    maps::Selector selector{.layer = info.layer};
    if (item.is_object && !info.names.empty())
        selector.name = info.names.front();
    if (!info.tileset.empty())
        selector.tileset = info.tileset;
    selector.tile = selector.tileset ? info.tile : info.number;
    if (selector.tile < 0 || selector.tile > std::numeric_limits<std::int32_t>::max())
        selector.tile.reset();
    return selector;
}

std::optional<Hint> hint_of(const maps::MapLayer& layer) {
    if (const auto* flag =
            find_property(layer.properties, {"collidable", "collides", "collision", "solid"});
        flag != nullptr && flag->second == "false")
        return Hint{Category::others, "air", flag->first};
    for (const std::optional<Hint>& hint :
         {hint_in_flags(layer.properties), hint_in(layer.class_name), hint_in(layer.name)})
        if (hint)
            return hint;
    for (const std::vector<std::string>* names : {&layer.classes, &layer.group_names})
        for (const std::string& name : *names | std::views::reverse)
            if (std::optional<Hint> hint = hint_in(name))
                return hint;
    return std::nullopt;
}

} // namespace ledgehop::importer
