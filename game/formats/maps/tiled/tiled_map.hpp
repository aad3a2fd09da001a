#pragma once

#include "formats/maps/legend.hpp"
#include "formats/maps/map_file.hpp"

#include <filesystem>
#include <string_view>

namespace ledgehop::formats {

/// Reads the decoded text of a TMX or JSON map. `file` names it in messages, and is where its
/// tilesets and templates are looked for from.
[[nodiscard]] MapFile parse_tiled_map(std::string_view text, const std::filesystem::path& file,
                                      const level::Catalog& catalog, const Legend& legend);

} // namespace ledgehop::formats
