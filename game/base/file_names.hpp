#pragma once

#include <string>
#include <string_view>

namespace ledgehop::base {

/// A name for a file or a folder, made from UTF-8 text, that is valid on Windows as on Linux, with
/// any extension after it. It has at most 81 bytes, and is empty only if the text is.
[[nodiscard]] std::string portable_file_name(std::string_view text);

} // namespace ledgehop::base
