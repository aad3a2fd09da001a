// What the names that people give to layers, objects and images tend to mean.
#pragma once

#include "maps/legend/item_info.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::importer {

/// What sort of item a name suggests, where context must still decide the word.
enum class Category : std::uint8_t {
    word,       ///< The hint's word is final.
    scenery,    ///< Decoration, or a marker that only the other game uses.
    boundary,   ///< Scenery, unless it has the form of a wall.
    background, ///< Scenery that is named as being behind or beside the play.
    trigger,    ///< A zone or a switch, which is scenery unless something else says what it does.
    others,     ///< Stops only enemies, or nobody, whatever its tiles say.
    front,      ///< Drawn over the hero, and may or may not be the ground.
    collision,  ///< Solid, whatever it looks like.
    ground,
    material, ///< Such as grass, which may be ground or may grow on the ground.
    platform, ///< Ground, unless the map has other ground.
    door,     ///< The goal, unless the map has one.
    spawn,    ///< The start, unless the map has one.
};

struct Hint {
    Category category = Category::word;
    std::string_view word; ///< The likeliest map word.
    std::string evidence;  ///< The name or the property that gave the hint.

    [[nodiscard]] bool is_scenery() const {
        return category == Category::scenery || category == Category::boundary ||
               category == Category::background;
    }
};

/// The name's words in lower case, split at capitals, digits and marks.
[[nodiscard]] std::vector<std::string> words_in(std::string_view name);
/// The name's words run together, so that endX, end_x and "End X" are alike.
[[nodiscard]] std::string joined_words(std::string_view name);

/// Whether the word is for some special sort of ground, or for what takes the place of ground.
[[nodiscard]] bool is_terrain(std::string_view map_word);
/// Whether the word is one of the enemies that names can suggest.
[[nodiscard]] bool is_a_creature(std::string_view map_word);

/// A name's last known word says what it names, so a "fire slime" is a slime. An earlier word can
/// only narrow that, as in "spike block", or say that it is no part of the play.
[[nodiscard]] std::optional<Hint> hint_in(std::string_view name);
/// The hint in a property, such as `collides`, that is switched on.
[[nodiscard]] std::optional<Hint> hint_in_flags(const maps::Properties& properties);

/// The property with the first of these names that is present, or null. The names are spelled as
/// `joined_words` gives them.
[[nodiscard]] const maps::Properties::value_type*
find_property(const maps::Properties& properties, std::initializer_list<std::string_view> names);

} // namespace ledgehop::importer
