// Small pieces of text handling that the readers share.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ledgehop::base {

/// Full-width forms become ASCII, and U+00A0 and U+3000 a space.
[[nodiscard]] char32_t to_plain(char32_t character);

/// Plain forms in lower case, with single spaces between words and none around them. Two
/// spellings that a person would call the same word come out equal.
[[nodiscard]] std::string normalize(std::string_view text);

/// Removes and returns what comes before the first `separator`, which is removed too.
std::string_view take_until(std::string_view& text, char separator);

/// A finite decimal number that is the whole of `text`.
[[nodiscard]] std::optional<double> parse_number(std::string_view text);
[[nodiscard]] std::optional<std::int64_t> parse_whole(std::string_view text);

} // namespace ledgehop::base
