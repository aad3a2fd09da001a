#include "level/names.hpp"

namespace ledgehop::level {

std::optional<Tiles> tiles_of_word(std::string_view word) {
    const Tiles named = tiles_with(&TileType::word, word);
    return named.empty() && word != air_word ? std::nullopt : std::optional{named};
}

bool is_valid_name(std::string_view name) {
    return !name.empty() && name.size() <= 32 && name[0] >= 'a' && name[0] <= 'z' &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") ==
               std::string_view::npos;
}

std::string spelling_of(const TileType& tile) {
    if (!tile.facing)
        return std::string{tile.word};
    return std::string{tile.word} +
           (tile.facing == Facing::left ? " facing=left" : " facing=right");
}

} // namespace ledgehop::level
