#pragma once

#include "paint/art.hpp"

#include <string>
#include <vector>

namespace ledgehop::paint {

/// A 32 px tile for each map word or kind in `words`, for a map editor to paint with.
[[nodiscard]] Image draw_tileset(Art& art, const Theme& theme, const level::Catalog& catalog,
                                 const std::vector<std::string>& words, int columns);

} // namespace ledgehop::paint
