// A file's name can be any bytes, but our formats are text. They add the name in hexadecimal where
// text would lose bytes.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ledgehop::files {

[[nodiscard]] std::string hex_of_bytes(std::string_view bytes);
/// Nothing unless the text is pairs of hexadecimal digits.
[[nodiscard]] std::optional<std::string> bytes_of_hex(std::string_view text);

} // namespace ledgehop::files
