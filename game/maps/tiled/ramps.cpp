#include "maps/tiled/ramps.hpp"

#include <algorithm>
#include <cmath>

namespace ledgehop::maps::tiled {

std::vector<std::pair<CellBox, level::Tiles>> ramps_under(const Shape& shape, Extent cell) {
    if (shape.points.empty())
        return {};
    const auto [left, right] = std::ranges::minmax(shape.points, {}, &Extent::x);
    const auto [top, bottom] = std::ranges::minmax(shape.points, {}, &Extent::y);
    CellBox box{std::llround(left.x / cell.x), std::llround(top.y / cell.y), 0, 0};
    box.columns = std::llround(right.x / cell.x) - box.column;
    box.rows = std::llround(bottom.y / cell.y) - box.row;
    double lean = 0; // Of its highest points from the middle.
    for (const Extent point : shape.points)
        lean += point.y < top.y + cell.y / 4 ? 2 * point.x - left.x - right.x : 0;
    if (box.rows < 1 || box.rows > std::min(box.columns, max_rows) || std::abs(lean) < cell.x / 4)
        return {};

    const Facing rises = lean > 0 ? Facing::right : Facing::left;
    std::vector<std::pair<CellBox, level::Tiles>> parts;
    for (std::int64_t step = 0; step < box.rows; ++step) {
        // Columns count from the ramp's foot.
        const auto add = [&](std::int64_t from, std::int64_t to, level::Tiles tiles) {
            if (to > from)
                parts.push_back({{box.column + (rises == Facing::right ? from : box.columns - to),
                                  box.row + box.rows - 1 - step, to - from, 1},
                                 tiles});
        };
        const std::int64_t end = (step + 1) * box.columns / box.rows;
        add(step * box.columns / box.rows, end, level::slope_facing(rises));
        if (shape.form == Shape::Form::polygon)
            add(end, box.columns, level::tile::solid);
    }
    return parts;
}

} // namespace ledgehop::maps::tiled
