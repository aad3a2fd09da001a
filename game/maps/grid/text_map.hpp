#pragma once

#include "maps/legend/legend.hpp"
#include "maps/map_file.hpp"
#include "maps/model/inventory.hpp"

#include <filesystem>
#include <string_view>

namespace ledgehop::maps {

/// Reads decoded text with a character for each tile. `file` names it in messages.
[[nodiscard]] MapFile parse_text_map(std::string_view text, const std::filesystem::path& file,
                                     const level::Catalog& catalog, const Legend& legend);

/// Each character that needs no legend, with its word.
[[nodiscard]] std::vector<std::pair<char, std::string>> built_in_characters();

/// Throws FileError.
[[nodiscard]] MapInventory inventory_of_text_map(std::string_view text,
                                                 const std::filesystem::path& file);

} // namespace ledgehop::maps
