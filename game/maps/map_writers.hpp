#pragma once

#include "maps/map_file.hpp"

#include <string>
#include <vector>

namespace ledgehop::maps {

/// What a text or CSV map should keep of the file that it replaces.
struct GridStyle {
    Legend legend{};                              ///< The legend that the file will be read with.
    std::map<std::string, std::string> symbols{}; ///< The file's own symbol for each word.
    std::string head{};                           ///< The lines above the grid.
    char separator = ',';
};

struct TextMap {
    std::string text;
    std::string legend_lines; ///< For the characters that the legend does not have yet.
};

/// The lines that put these titles above a CSV map's grid.
[[nodiscard]] std::string format_csv_titles(const std::vector<std::string>& titles);

// In both formats a cell holds one word: the terrain, or else the first in the file. Each word that
// is left out gets a warning in the map's problems.
[[nodiscard]] std::string format_csv_map(MapFile& map, const level::Catalog& catalog,
                                         const GridStyle& style = {});
[[nodiscard]] TextMap format_text_map(MapFile& map, const level::Catalog& catalog,
                                      const GridStyle& style = {});

/// A legend's text, with a TextMap's lines.
[[nodiscard]] std::string legend_with(const std::string& legend, const std::string& lines);
/// Removes the lines that the game added to a legend, where the map no longer has the character.
[[nodiscard]] std::string without_unused_lines(std::string_view legend, std::string_view map);

/// The tiles of a tileset's image, in order: each word but air, and then each kind.
[[nodiscard]] std::vector<std::string> tileset_words(const level::Catalog& catalog);
inline constexpr int tileset_columns = 8;
inline constexpr const char* our_tileset_name = "Ledgehop";

/// A Tiled JSON map with its tileset inside. `image` is the name of that tileset's picture.
[[nodiscard]] std::string format_tiled_map(const level::StageMap& stage,
                                           const level::Catalog& catalog, const std::string& image);

/// Whether `text`, which reads as `stage`, is a map that any version of `format_tiled_map` wrote,
/// with nothing added that saving would lose. Throws FileError.
[[nodiscard]] bool is_our_tiled_map(std::string_view text, const level::StageMap& stage);

/// Where the picture of such a map's tileset goes.
[[nodiscard]] inline std::filesystem::path tileset_image_of(std::filesystem::path map) {
    return map.replace_extension(".tiles.png");
}

/// Whether `map` is a file with the tileset that `format_tiled_map` gives it, and that picture.
[[nodiscard]] bool is_our_tileset_image(const std::filesystem::path& image,
                                        const std::filesystem::path& map);

} // namespace ledgehop::maps
