#include "physics/terrain.hpp"

#include <cstdint>
#include <cstdlib>

namespace ledgehop::physics {
namespace {

/// One axis of a ray, measured in half pixels so that pixels' centres are whole numbers.
struct RayAxis {
    int start = 0;
    int step = 0;
    std::int64_t length = 0;

    RayAxis(int from, int to)
        : start{from}, step{to > from ? 1 : -1}, length{2 * std::abs(std::int64_t{to} - from)} {}

    /// How far the ray travels along this axis until it leaves that column or row.
    [[nodiscard]] std::int64_t distance_out_of(int tile) const {
        const std::int64_t edge = std::int64_t{step > 0 ? tile + 1 : tile} * tile_size;
        return std::abs(2 * edge - (2 * std::int64_t{start} + 1));
    }

    /// The pixel of that column or row that the ray is in after `part / whole` of its length.
    [[nodiscard]] int pixel_in(int tile, std::int64_t part, std::int64_t whole) const {
        const auto pixel = static_cast<int>(start + step * ((length * part / whole + 1) / 2));
        return std::clamp(pixel, tile * tile_size, (tile + 1) * tile_size - 1);
    }
};

} // namespace

Tile Terrain::tile_at(Point pixel) const {
    const level::Tiles here = at(level::cell_of(pixel));
    for (const level::Tiles layer : {here & level::tiles::terrain, here})
        for (const level::TileType& tile : layer)
            if (tile.seen_as != Tile::air)
                return tile.seen_as;
    return Tile::air;
}

std::optional<Point> Terrain::raycast(Point from, Point to) const {
    const RayAxis x{from.x, to.x};
    const RayAxis y{from.y, to.y};
    const level::Cell last = level::cell_of(to);
    level::Cell cell = level::cell_of(from);
    std::int64_t part = 0;
    std::int64_t whole = 1;
    while (!has(cell, level::tiles::walls)) {
        if (cell == last)
            return std::nullopt;
        const std::int64_t to_side = x.distance_out_of(cell.column);
        const std::int64_t to_floor = y.distance_out_of(cell.row);
        if (to_side * y.length <= to_floor * x.length) {
            cell.column += x.step;
            part = to_side;
            whole = x.length;
        } else {
            cell.row += y.step;
            part = to_floor;
            whole = y.length;
        }
    }
    return Point{x.pixel_in(cell.column, part, whole), y.pixel_in(cell.row, part, whole)};
}

} // namespace ledgehop::physics
