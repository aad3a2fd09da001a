// The vocabulary of maps.
#pragma once

#include "base/messages.hpp"
#include "level/tiles.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace ledgehop::level {

/// For a cell with nothing in it.
inline constexpr std::string_view air_word = "air";

/// The tiles that a map's word stands for, or nothing for an unknown word. No kind may be named
/// like a tile or air.
[[nodiscard]] std::optional<Tiles> tiles_of_word(std::string_view word);

/// Names appear in maps, logs and tuning files, and must need no quoting in any of them.
inline constexpr base::Phrase name_rule =
    tr_phrase("a name is up to 32 of a-z, 0-9, _ and -, starting with a letter");
[[nodiscard]] bool is_valid_name(std::string_view name);

/// The tile's word, followed by its facing if it has one.
[[nodiscard]] std::string spelling_of(const TileType& tile);

} // namespace ledgehop::level
