#pragma once

#include "host/building/source_text.hpp"

namespace ledgehop::host {

/// Puts plain words in place of a compiler's output about a common mistake, with one line for each.
/// Any other output is returned as it is.
[[nodiscard]] std::string explain_errors(const std::string& output,
                                         std::span<const SourceText> sources);

/// As `explain_errors`, for a build that succeeded. Warnings about other things are kept.
[[nodiscard]] std::string explain_warnings(const std::string& output,
                                           std::span<const SourceText> sources);

} // namespace ledgehop::host
