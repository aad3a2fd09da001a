// The values of parameters that are more than a number: text in quotes, and paths.
#pragma once

#include <ledgehop/geometry.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::maps {

/// Text with its quoted values taken out, so that the rest can be normalized.
struct Unquoted {
    /// Normalized, with an empty pair of quotes for each value.
    std::string outline;
    std::vector<std::string> values;
};

/// A value is quoted if a straight or a curly quote follows its `=`. Within the value, a backslash
/// escapes a quote or a backslash. Throws BadWord.
[[nodiscard]] Unquoted take_out_quotes(std::string_view text);

/// What `take_out_quotes` reads back.
[[nodiscard]] std::string in_quotes(std::string_view value);

/// From tiles such as "4,0 4,-3" to px. Throws BadWord.
[[nodiscard]] std::vector<Point> parse_path(std::string_view text);
[[nodiscard]] std::string spell_path(const std::vector<Point>& path);

} // namespace ledgehop::maps
