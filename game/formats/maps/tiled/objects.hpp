#pragma once

#include "formats/maps/tiled/claims.hpp"
#include "formats/maps/tiled/tilesets.hpp"

#include <string>

namespace ledgehop::formats::tiled {

/// An object with all that it inherits from its template and its tile.
struct Object {
    std::string place; ///< For messages.
    std::string class_name;
    std::string tile_class;
    std::string name;
    Properties properties;

    Extent origin; ///< The point that it turns about, in map pixels.
    Extent corner; ///< Its top left, from the origin, before turning.
    Extent size;
    double degrees = 0;
    bool is_polygon = false;

    [[nodiscard]] bool is_turned() const;

    /// As terrain: the cells whose centres it covers, or else the row or column of its middle.
    [[nodiscard]] CellBox covered_cells(Extent tile) const;
    /// As anything else: the cell 1 px above the middle of its bottom edge.
    [[nodiscard]] CellBox standing_cell(Extent tile) const;
};

[[nodiscard]] Object read_object(const Element& element, const TileIndex& tiles,
                                 References& references, base::Problems& problems);

} // namespace ledgehop::formats::tiled
