#pragma once

#include "formats/maps/tiled/claims.hpp"
#include "formats/maps/tiled/tilesets.hpp"

#include <string>

namespace ledgehop::formats::tiled {

/// An object with all that it inherits from its template and its tile.
struct Object {
    std::string place; ///< For messages.
    std::string id;
    std::string class_name;
    std::string tile_class;
    std::string name;
    Properties properties;

    Extent origin; ///< The point that it turns about, in map pixels.
    Extent corner; ///< Its top left, from the origin, before turning.
    Extent size;
    double degrees = 0;
    Shape shape; ///< From the origin, before turning.
    const TileInfo* tile = nullptr;
    Tile source; ///< Of which that is the `info`.
    Flips flips;
    bool is_visible = true;

    // Only LDtk has these.
    std::vector<std::string> tags;
    /// Each by its field's normalized name, in our px from the object.
    std::vector<std::pair<std::string, std::vector<Point>>> paths;

    /// With no layer.
    [[nodiscard]] Thing as_thing() const;

    [[nodiscard]] bool is_turned() const;

    // Both are in map pixels.
    [[nodiscard]] Shape outline() const;
    [[nodiscard]] Shape outline_of(const TileShape& part) const;

    /// For a line or a polygon: its points after the first, in our px from that. A polygon's come
    /// back.
    [[nodiscard]] std::vector<Point> path(Extent cell) const;

    /// The cell 1 px above the middle of its bottom edge.
    [[nodiscard]] CellBox standing_cell(Extent cell) const;
    /// Whether it reaches only a little way into that cell, from above.
    [[nodiscard]] bool is_sunken(Extent cell) const;

private:
    [[nodiscard]] Extent foot() const;
};

[[nodiscard]] Object read_object(const Element& element, const TileIndex& tiles,
                                 References& references, base::Problems& problems);

} // namespace ledgehop::formats::tiled
