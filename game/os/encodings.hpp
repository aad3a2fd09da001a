#pragma once

#include <optional>
#include <string>

namespace ledgehop::os {

/// Nothing if `bytes` is not valid in that encoding: CPn, WINDOWS-n, ISO-8859-n, EUC-JP, GBK,
/// GB18030, KOI8-R, MACINTOSH, or UTF-16 or UTF-32 with LE or BE after it.
[[nodiscard]] std::optional<std::string> to_utf8(std::string& bytes, const char* encoding);

} // namespace ledgehop::os
