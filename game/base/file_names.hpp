#pragma once

#include <string>
#include <string_view>

namespace ledgehop::base {

/// Makes UTF-8 text into a file or folder name that is valid on Windows and Linux, with any
/// extension added. The name has at most 81 bytes, and is empty only if the text is.
[[nodiscard]] std::string portable_file_name(std::string_view text);

} // namespace ledgehop::base
