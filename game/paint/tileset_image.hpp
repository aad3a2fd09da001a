#pragma once

#include "level/cell.hpp"
#include "paint/art.hpp"
#include "paint/canvas.hpp"

#include <string>
#include <vector>

namespace ledgehop::paint {

/// Draws a picture of the atlas standing in the cell, as large as fits.
void draw_to_fit(Canvas& canvas, Rect source, level::Cell cell, bool flipped);

/// Draws a tile or a kind alone and as large as fits, for a palette.
void paint_sample(Canvas& canvas, const Art& art, const Theme& theme, const level::TileType& tile,
                  level::Cell cell);
void paint_sample(Canvas& canvas, Font& font, const std::string& kind,
                  const std::optional<Sheet>& sheet, level::Cell cell,
                  Facing facing = Facing::left);

/// A 32 px tile for each map word or kind in `words`, for a map editor to paint with.
[[nodiscard]] Image draw_tileset(Art& art, const Theme& theme, const level::Catalog& catalog,
                                 const std::vector<std::string>& words, int columns);

/// Writes the tileset image for a map from `format_tiled_map`. Call this before writing the map:
/// without the image Tiled shows nothing, and empties the tiles when it saves. Throws FileError,
/// also rather than replace somebody else's picture.
void write_tileset_image(Art& art, const std::filesystem::path& map, const level::Catalog& catalog);

} // namespace ledgehop::paint
