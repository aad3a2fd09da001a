// The one vocabulary that serves every map format.
#pragma once

#include "level/catalog.hpp"
#include "level/stage_map.hpp"

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::maps {

/// What a word puts in a cell.
struct Meaning {
    level::Tiles tiles; ///< Has both slopes for a slope whose neighbours decide its direction.
    std::optional<level::Placement> enemy; ///< The enemy's cell is not set.
    bool is_chosen_start = false; ///< This player is the start, whatever others the map has.

    friend bool operator==(const Meaning&, const Meaning&) = default;
};

/// The cause of a bad word. The reader that catches it knows the file and the place.
class BadWord : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The map words and the loaded kinds.
[[nodiscard]] std::vector<std::string> known_words(const level::Catalog& catalog);

/// Whether normalized text is a known word, alone or with something like parameters after it.
[[nodiscard]] bool is_in_vocabulary(std::string_view text, const level::Catalog& catalog);

/// The version of the newest tiles and bundled kinds. The game writes it in a Tiled map's
/// `ledgehop` property.
inline constexpr int newest_word_version = 3;

/// The major version of the game that brought the word that normalized text starts with. In a map
/// for an older version, that word may be a title or the name of some decoration. A user's own kind
/// counts in any map, so any other word gives 1.
[[nodiscard]] int version_of_word(std::string_view text, const level::Catalog& catalog);

/// The major version that brought the bundled kind of that name.
[[nodiscard]] int version_of_bundled_kind(std::string_view name);

/// Up to this version, the game looks for its words even where they are not turned on: in a title
/// that has parameters, in the importer's guesses, and for the notes of `check`. Looking for a
/// newer word there would change what an existing file gives.
inline constexpr int last_sought_word_version = 2;

/// Whether normalized text is in the vocabulary, and no newer than `last_sought_word_version`.
[[nodiscard]] bool is_sought_word(std::string_view text, const level::Catalog& catalog);

/// Throws BadWord.
[[nodiscard]] Facing parse_facing(std::string_view value);

/// Reads text such as "walker speed=90 facing=right". Throws BadWord.
[[nodiscard]] Meaning parse_meaning(std::string_view written, const level::Catalog& catalog);

/// Sets `facing` or one of the kind's parameters, by its normalized name. Throws BadWord.
void set_parameter(level::Placement& enemy, const level::KindInfo& kind, std::string_view name,
                   std::string_view value);

/// The text that `parse_meaning` reads back, with only the parameters that were given.
[[nodiscard]] std::string spell(const level::Placement& enemy, const level::Catalog& catalog);
[[nodiscard]] std::string spell(const Meaning& meaning, const level::Catalog& catalog);
[[nodiscard]] std::string spell(const level::ParamInfo& param, double value);
/// Without quotes.
[[nodiscard]] std::string spell(const level::ParamInfo& param, const level::ParamValue& setting);

} // namespace ledgehop::maps
