#include "importer/guessing/verdict.hpp"

#include <limits>
#include <ranges>

namespace ledgehop::importer {

Verdict for_its_layer(const maps::MapItem& seen, Sense sense, const char* word,
                      std::string reason) {
    return {Verdict::Basis::layer, sense, word, {.layer = seen.info.layer}, std::move(reason)};
}

maps::Selector selector_of(const maps::MapItem& seen) {
    const maps::ItemInfo& thing = seen.info;
    if (!thing.object.empty())
        return {.object = thing.object};
    maps::Selector selector{.layer = thing.layer};
    if (seen.is_object && !thing.names.empty())
        selector.name = thing.names.front();
    if (!thing.tileset.empty())
        selector.tileset = thing.tileset;
    selector.tile = selector.tileset ? thing.tile : thing.number;
    if (selector.tile < 0 || selector.tile > std::numeric_limits<std::int32_t>::max())
        selector.tile.reset();
    return selector;
}

std::optional<Clue> clue_of(const maps::MapLayer& layer) {
    if (const auto* flag =
            find_property(layer.properties, {"collidable", "collides", "collision", "solid"});
        flag != nullptr && flag->second == "false")
        return Clue{Sense::others, "air", flag->first};
    for (const std::optional<Clue>& clue :
         {clue_in_flags(layer.properties), clue_in(layer.class_name), clue_in(layer.name)})
        if (clue)
            return clue;
    for (const std::vector<std::string>* names : {&layer.classes, &layer.group_names})
        for (const std::string& name : *names | std::views::reverse)
            if (std::optional<Clue> clue = clue_in(name))
                return clue;
    return std::nullopt;
}

} // namespace ledgehop::importer
