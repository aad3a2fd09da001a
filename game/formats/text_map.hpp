#pragma once

#include "formats/legend.hpp"
#include "formats/map_file.hpp"

#include <filesystem>
#include <string_view>

namespace ledgehop::formats {

/// Reads decoded text with a character for each tile. `file` names it in messages.
[[nodiscard]] MapFile parse_text_map(std::string_view text, const std::filesystem::path& file,
                                     const sim::Catalog& catalog, const Legend& legend);

} // namespace ledgehop::formats
