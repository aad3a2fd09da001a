#pragma once

#include "maps/legend/legend.hpp"
#include "maps/map_writers.hpp"
#include "maps/model/inventory.hpp"

#include <filesystem>
#include <string_view>

namespace ledgehop::maps {

/// Reads decoded text with a cell for each tile. `file` names it in messages.
[[nodiscard]] MapFile parse_csv_map(std::string_view text, const std::filesystem::path& file,
                                    const level::Catalog& catalog, const Legend& legend);

/// With its titles and its separator. Throws FileError.
[[nodiscard]] GridStyle style_of_csv_map(std::string_view text, const std::filesystem::path& file,
                                         const level::Catalog& catalog, const Legend& legend);

/// Numbers are counted as one, however they are written. Throws FileError.
[[nodiscard]] MapInventory inventory_of_csv_map(std::string_view text,
                                                const std::filesystem::path& file,
                                                const level::Catalog& catalog);

} // namespace ledgehop::maps
