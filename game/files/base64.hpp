#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ledgehop::files {

/// Without the padding.
[[nodiscard]] std::string to_base64(std::string_view bytes);
/// The padding may be left out. Nothing if any other character is no digit.
[[nodiscard]] std::optional<std::string> from_base64(std::string digits);

} // namespace ledgehop::files
