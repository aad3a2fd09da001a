#pragma once

#include "maps/model/object.hpp"
#include "maps/tiled/tilesets.hpp"

#include <optional>

namespace ledgehop::maps::tiled {

/// Nothing if the element gives no shape, so that the object is a box or has its template's shape.
/// Throws FileError.
[[nodiscard]] std::optional<Shape> read_shape(const Element& object, base::Problems& problems);

[[nodiscard]] MapObject read_object(const Element& element, const TileIndex& tiles,
                                    References& references, base::Problems& problems);

} // namespace ledgehop::maps::tiled
