// The vocabulary of maps.
#pragma once

#include "sim/stage.hpp"

#include <array>
#include <string_view>

namespace ledgehop::sim {

struct Word {
    std::string_view name;
    Things things = 0;
};

/// Every word of a map that is not an enemy's kind.
inline constexpr std::array<Word, 9> map_words{{{"air", 0},
                                                {"solid", thing::solid},
                                                {"platform", thing::platform},
                                                {"spike", thing::spike},
                                                {"spring", thing::spring},
                                                {"coin", thing::coin},
                                                {"checkpoint", thing::checkpoint},
                                                {"goal", thing::goal},
                                                {"player", thing::player}}};

/// Names appear in maps, logs and tuning files, and must need no quoting in any of them.
inline constexpr const char* name_rule =
    "a name is up to 32 of a-z, 0-9, _ and -, starting with a letter";
[[nodiscard]] bool is_valid_name(std::string_view name);

/// Whether a map word, or a tile still to come, has this name. No kind may take it.
[[nodiscard]] bool is_reserved(std::string_view name);

} // namespace ledgehop::sim
