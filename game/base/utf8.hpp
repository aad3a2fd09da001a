// Text in maps, notes and on screen is UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace ledgehop::base {

inline constexpr char32_t replacement_character = 0xFFFD;

/// Removes the first character from text that is not empty. A byte that starts no valid character
/// is removed alone, and gives the replacement character.
char32_t take_character(std::string_view& text);

void append_character(std::string& text, char32_t character);

[[nodiscard]] bool is_utf8(std::string_view text);

/// With the replacement character for each byte that is not UTF-8.
[[nodiscard]] std::string valid_utf8(std::string_view text);

} // namespace ledgehop::base
