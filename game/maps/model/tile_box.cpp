#include "maps/model/tile_box.hpp"

#include <algorithm>

namespace ledgehop::maps {
namespace {

bool has_size(const TileInfo& tile) {
    return tile.size.x >= 1 && tile.size.y >= 1;
}

Extent swapped_if(bool wanted, Extent extent) {
    return wanted ? Extent{extent.y, extent.x} : extent;
}

} // namespace

Extent stretch_of(const TileInfo& tile, Extent size) {
    return has_size(tile) ? Extent{size.x / tile.size.x, size.y / tile.size.y} : Extent{1, 1};
}

Extent size_within(const TileInfo& tile, Extent box) {
    if (!tile.keeps_aspect || !has_size(tile))
        return box;
    const Extent stretch = stretch_of(tile, box);
    const double least = std::min(stretch.x, stretch.y);
    return tile.size * Extent{least, least};
}

TileBox TileBox::in_cell(const TileInfo& tile, Flips flips, Extent at, Extent cell) {
    const Extent upright_box = tile.fits_grid || !has_size(tile) ? cell : tile.size;
    const Extent upright = size_within(tile, upright_box);
    const Extent box = swapped_if(flips.diagonal, upright_box);
    const Extent size = swapped_if(flips.diagonal, upright);
    return {at + Extent{0, cell.y - box.y} + (box - size) * Extent{0.5, 0.5} +
                tile.offset * stretch_of(tile, upright),
            size, flips};
}

Shape TileBox::show(const Shape& shape, const TileInfo& tile) const {
    const Extent stretch = stretch_of(tile, swapped_if(flips.diagonal, size));
    return shape.moved([&](Extent point) {
        point = swapped_if(flips.diagonal, point * stretch);
        return corner + Extent{flips.across ? size.x - point.x : point.x,
                               flips.down ? size.y - point.y : point.y};
    });
}

} // namespace ledgehop::maps
