#include "sim/words.hpp"

#include <algorithm>

namespace ledgehop::sim {

bool is_valid_name(std::string_view name) {
    return !name.empty() && name.size() <= 32 && name[0] >= 'a' && name[0] <= 'z' &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") ==
               std::string_view::npos;
}

bool is_reserved(std::string_view name) {
    constexpr std::array<std::string_view, 5> future{"ladder", "water", "slope", "ice", "brick"};
    return std::ranges::count(map_words, name, &Word::name) + std::ranges::count(future, name) > 0;
}

} // namespace ledgehop::sim
