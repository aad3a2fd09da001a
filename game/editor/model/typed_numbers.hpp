#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace ledgehop::editor {

/// Whole numbers from 0 to a million, parted by spaces, commas, slashes or multiplication signs, in
/// plain or full-width characters. Nothing for any other text.
[[nodiscard]] std::optional<std::vector<int>> parse_typed_numbers(std::string_view text);

} // namespace ledgehop::editor
