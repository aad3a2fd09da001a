#pragma once

#include "maps/model/tile.hpp"

namespace ledgehop::maps {

/// Where a tile is drawn, before any turning.
struct TileBox {
    Extent corner;
    Extent size;
    Flips flips;

    /// The box of a layer's tile, which stands on the bottom left of the cell whose top left is
    /// `at`.
    [[nodiscard]] static TileBox in_cell(const TileInfo& tile, Flips flips, Extent at, Extent cell);

    /// One of the tile's own shapes, stretched and mirrored as the tile is.
    [[nodiscard]] Shape show(const Shape& shape, const TileInfo& tile) const;
};

/// The size at which a tile is drawn in the middle of a box, by its tileset's fill mode.
[[nodiscard]] Extent size_within(const TileInfo& tile, Extent box);

/// How much a tile is stretched when it is drawn at that size.
[[nodiscard]] Extent stretch_of(const TileInfo& tile, Extent size);

} // namespace ledgehop::maps
