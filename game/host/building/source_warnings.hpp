// Mistakes in a plugin's source that a compiler accepts. Each function gives a line for each.
#pragma once

#include "host/building/source_text.hpp"

namespace ledgehop::host {

/// Functions that are never used, and look like a hook without being one.
[[nodiscard]] std::vector<std::string> find_stray_hooks(std::span<const SourceText> sources);

/// Structs that give a body a velocity, and do nothing that could move it.
[[nodiscard]] std::vector<std::string> find_unmoved_bodies(const SourceText& source);

/// Colours that are written as 0xRRGGBB.
[[nodiscard]] std::vector<std::string> find_short_colors(const SourceText& source);

} // namespace ledgehop::host
