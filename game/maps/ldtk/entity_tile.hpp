// How LDtk draws an entity's tile in the entity's box.
#pragma once

#include "maps/model/shape.hpp"
#include "maps/tree/element.hpp"

#include <vector>

namespace ledgehop::maps::ldtk {

/// A rectangle of a tileset's image, and where it is drawn.
struct TilePatch {
    Extent source;
    Extent source_size;
    Extent corner; ///< From the top left of the entity's box.
    Extent size;
    Extent copies; ///< Side by side, across and down.
};

/// By the `tileRenderMode` of the entity's definition. `tile` is the entity's `__tile`, and `box`
/// its size.
[[nodiscard]] std::vector<TilePatch> patches_of(const Element& tile, const Element& definition,
                                                Extent box);

/// From 0 to 1.
[[nodiscard]] double tile_opacity_of(const Element& definition);

} // namespace ledgehop::maps::ldtk
