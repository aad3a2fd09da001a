#pragma once

#include "formats/maps/map_file.hpp"

#include <string>
#include <vector>

namespace ledgehop::formats {

/// A cell holds one thing: its terrain, or else the first in the file. The rest get a warning in
/// the map's problems.
[[nodiscard]] std::string format_csv_map(MapFile& map, const level::Catalog& catalog);

/// The tiles of a tileset's image, in order: each word but air, and then each kind.
[[nodiscard]] std::vector<std::string> tileset_words(const level::Catalog& catalog);
inline constexpr int tileset_columns = 8;

/// A Tiled JSON map with its tileset inside. `image` is the name of that tileset's picture.
[[nodiscard]] std::string format_tiled_map(const level::StageMap& stage,
                                           const level::Catalog& catalog, const std::string& image);

/// Whether `map` is a file with the tileset that `format_tiled_map` gives it, and that picture.
[[nodiscard]] bool is_our_tileset_image(const std::filesystem::path& image,
                                        const std::filesystem::path& map);

} // namespace ledgehop::formats
