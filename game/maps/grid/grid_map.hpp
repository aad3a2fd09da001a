// Reads text and CSV maps. Each function takes decoded text, names `file` in its messages, and
// throws FileError.
#pragma once

#include "maps/map_writers.hpp"
#include "maps/model/inventory.hpp"

#include <filesystem>
#include <string_view>

namespace ledgehop::maps {

[[nodiscard]] MapFile parse_grid_map(MapFormat format, std::string_view text,
                                     const std::filesystem::path& file,
                                     const level::Catalog& catalog, const Legend& legend);

/// A CSV number is one item, however it is written.
[[nodiscard]] MapInventory inventory_of_grid_map(MapFormat format, std::string_view text,
                                                 const std::filesystem::path& file,
                                                 const level::Catalog& catalog);

/// The style has the map's title lines and separator, but not its symbols.
[[nodiscard]] GridStyle style_of_grid_map(MapFormat format, std::string_view text,
                                          const std::filesystem::path& file,
                                          const level::Catalog& catalog, const Legend& legend);

} // namespace ledgehop::maps
