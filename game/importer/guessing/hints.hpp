// What the names that people give to layers, objects and images tend to mean.
#pragma once

#include "maps/legend/item_info.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::importer {

/// What a name says, where that is not yet a word of ours.
enum class Category : std::uint8_t {
    word,      ///< Just its word.
    scenery,   ///< It is only to be looked at, or only for the other game.
    others,    ///< It stops enemies, or nobody, whatever its tiles say.
    front,     ///< It is drawn over the hero, and may or may not be the ground.
    collision, ///< Solid, whatever it looks like.
    ground,
    material, ///< Such as grass, which is ground unless it is what grows on it.
    platform, ///< Ground, unless the map has other ground.
    door,     ///< The goal, unless the map has one.
    spawn,    ///< The start, unless the map has one.
};

struct Hint {
    Category category = Category::word;
    std::string_view word; ///< Its plain meaning.
    std::string evidence;  ///< The name or the property that it was found in.
};

/// In lower case, parted at capitals, digits and marks.
[[nodiscard]] std::vector<std::string> words_in(std::string_view name);
/// Those words run together, so that endX, end_x and "End X" are alike.
[[nodiscard]] std::string joined_words(std::string_view name);

[[nodiscard]] std::optional<Hint> hint_in(std::string_view name);
/// In a property such as `collides` that is on.
[[nodiscard]] std::optional<Hint> hint_in_flags(const maps::Properties& properties);

/// The value of the first of these squashed names that it has.
[[nodiscard]] const maps::Properties::value_type*
find_property(const maps::Properties& properties, std::initializer_list<std::string_view> names);

/// The property that names the map to which it leads, or null.
[[nodiscard]] const maps::Properties::value_type* way_out_of(const maps::ItemInfo& info);

} // namespace ledgehop::importer
