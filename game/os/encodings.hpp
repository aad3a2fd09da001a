#pragma once

#include <optional>
#include <string>

namespace ledgehop::os {

/// Nothing if `bytes` is not valid in that encoding, which is named as iconv names it.
[[nodiscard]] std::optional<std::string> to_utf8(std::string& bytes, const char* encoding);

} // namespace ledgehop::os
