#include "level/names.hpp"

#include <algorithm>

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

bool is_reserved(std::string_view name) {
    constexpr std::array<std::string_view, 5> future{"ladder", "water", "slope", "ice", "brick"};
    return tiles_of_word(name) || std::ranges::count(future, name) > 0;
}

} // namespace ledgehop::level
