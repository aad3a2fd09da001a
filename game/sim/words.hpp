// The vocabulary of maps, and the wording that messages share.
#pragma once

#include "sim/stage.hpp"

#include <array>
#include <string>
#include <string_view>
#include <vector>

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

/// The shortest text that reads back as the same number, without an exponent where it is short.
[[nodiscard]] std::string to_text(double number);

/// `text` in quotes, cut short and with control characters made visible, for a message.
[[nodiscard]] std::string quote(std::string_view text);

/// How many letters must be added, dropped or changed to make one word of the other.
[[nodiscard]] std::size_t edits_between(std::string_view a, std::string_view b);

/// "1 tile" or "2 tiles".
[[nodiscard]] std::string counted(std::size_t count, const std::string& noun);

/// " (did you mean 'x'?)" if one of `known` is close to `word`, or else nothing.
[[nodiscard]] std::string suggest_if_close(std::string_view word,
                                           const std::vector<std::string>& known);
/// Likewise, or else a list of them.
[[nodiscard]] std::string suggest(std::string_view word, const std::vector<std::string>& known);

/// At most `bytes` of UTF-8 text, never ending within a character.
[[nodiscard]] std::string_view cut_text(std::string_view text, std::size_t bytes);

} // namespace ledgehop::sim
