#include "physics/swept_box.hpp"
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

/// A ray as a row of pixels, one for each step along its longer axis.
struct PixelRay {
    Point from;
    Point to;

    [[nodiscard]] int steps() const {
        return std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    }

    [[nodiscard]] Point at(int step) const {
        const auto along = [&](std::int64_t way) {
            const auto part =
                static_cast<int>((2 * std::abs(way) * step / std::max(steps(), 1) + 1) / 2);
            return way < 0 ? -part : part;
        };
        return from + Point{along(to.x - from.x), along(to.y - from.y)};
    }
};

Rect pixel_box(Point pixel) {
    return {pixel.x, pixel.y, 1, 1};
}

} // namespace

std::optional<Point> Terrain::raycast(Point from, Point to) const {
    const std::optional<Point> wall = first_wall_on(from, to);
    if (is_plain_)
        return wall;

    // Slopes and bodies are looked for pixel by pixel, but only in the parts of the ray that pass
    // near something solid.
    const PixelRay ray{from, wall.value_or(to)};
    for (int first = 0; first <= ray.steps(); first += tile_size) {
        const int last = std::min(first + tile_size - 1, ray.steps());
        if (!is_solid(SweptBox{pixel_box(ray.at(first)), pixel_box(ray.at(last))}.bounds()))
            continue;
        for (int step = first; step <= last; ++step)
            if (is_solid(pixel_box(ray.at(step))))
                return ray.at(step);
    }
    return wall;
}

std::optional<Point> Terrain::first_wall_on(Point from, Point to) const {
    const RayAxis x{from.x, to.x};
    const RayAxis y{from.y, to.y};
    const level::Cell last = level::cell_of(to);
    level::Cell cell = level::cell_of(from);
    std::int64_t part = 0;
    std::int64_t whole = 1;
    while (!has(cell, level::tiles::walls)) {
        if (cell == last)
            return std::nullopt;
        count_cells(2);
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
