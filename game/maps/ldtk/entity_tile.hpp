// How LDtk draws an entity's tile in the entity's box.
#pragma once

#include "maps/tiled/shape.hpp"

#include <vector>

namespace ledgehop::maps::ldtk {

/// A rectangle of a tileset's image, and where it is drawn.
struct TilePatch {
    tiled::Extent source;
    tiled::Extent source_size;
    tiled::Extent corner; ///< From the top left of the entity's box.
    tiled::Extent size;
    tiled::Extent copies; ///< Side by side, across and down.
};

/// By the `tileRenderMode` of the entity's definition. `tile` is the entity's `__tile`, and `box`
/// its size.
[[nodiscard]] std::vector<TilePatch>
patches_of(const tiled::Element& tile, const tiled::Element& definition, tiled::Extent box);

/// From 0 to 1.
[[nodiscard]] double tile_opacity_of(const tiled::Element& definition);

} // namespace ledgehop::maps::ldtk
