// A file's name is any bytes, and our formats are text. Where text would lose some, they add this.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ledgehop::files {

[[nodiscard]] std::string hex_of_bytes(std::string_view bytes);
/// Nothing unless the text is pairs of hexadecimal digits.
[[nodiscard]] std::optional<std::string> bytes_of_hex(std::string_view text);

} // namespace ledgehop::files
