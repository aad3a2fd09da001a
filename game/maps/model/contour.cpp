#include "maps/model/contour.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace ledgehop::maps {
namespace {

/// A stretch of a shape's top that only rises or only falls, from left to right, in cells.
using Incline = std::vector<Extent>;

constexpr level::Tiles one_way = level::tiles::platforms;
// As rise over run. Up to the steepest, rounding leaves a ramp in most rows.
constexpr double gentlest = 0.08;
constexpr double steepest = 2.1;

std::int64_t nearest_line(double position) {
    return cell_holding(position + 0.5);
}

/// -1 if the edge rises to the right, 1 if it falls, and 0 if it is level, a wall, or runs left.
int lean_of(Extent from, Extent to) {
    const Extent way = to - from;
    if (way.x <= 0 || std::abs(way.y) < gentlest * way.x || std::abs(way.y) > steepest * way.x)
        return 0;
    return way.y < 0 ? -1 : 1;
}

/// The line must have the ground on its right hand.
std::vector<Incline> inclines_of(const std::vector<Extent>& line) {
    std::vector<Incline> inclines;
    int last_lean = 0;
    for (std::size_t index = 1; index < line.size(); ++index) {
        const int lean = lean_of(line[index - 1], line[index]);
        if (lean != 0 && lean != last_lean)
            inclines.push_back({line[index - 1]});
        if (lean != 0)
            inclines.back().push_back(line[index]);
        last_lean = lean;
    }
    return inclines;
}

/// The polygon's points clockwise, from the leftmost point and back to that point.
std::vector<Extent> round_trip(std::vector<Extent> points) {
    double area = 0;
    for (Extent from = points.back(); const Extent to : points) {
        area += from.x * to.y - to.x * from.y;
        from = to;
    }
    if (area < 0)
        std::ranges::reverse(points);
    std::ranges::rotate(points, std::ranges::min_element(points, {}, &Extent::x));
    points.push_back(points.front());
    return points;
}

/// Adds a ramp for each row whose middle the incline crosses. A tile's shape may be a small part of
/// a long slope, so for a tile a fifth of the row will do.
void add_ramps(Incline incline, bool belongs_to_tile, Coverage& coverage, TerrainBoxes& ramps) {
    const bool rises_right = incline.front().y > incline.back().y;
    if (rises_right)
        std::ranges::reverse(incline);
    const auto x_where = [&](double y) {
        const auto below = std::ranges::lower_bound(incline, y, {}, &Extent::y);
        if (below == incline.begin() || below == incline.end())
            return below == incline.end() ? incline.back().x : below->x;
        const Extent above = *std::prev(below);
        return above.x + (below->x - above.x) * (y - above.y) / (below->y - above.y);
    };
    const double top = incline.front().y;
    const double foot = incline.back().y;
    coverage.spend(cell_holding(foot) - cell_holding(top) + 1);
    for (std::int64_t row = cell_holding(top); row <= cell_holding(foot); ++row) {
        const auto y = static_cast<double>(row);
        const bool counts = belongs_to_tile ? std::min(foot, y + 1) - std::max(top, y) >= 0.2
                                            : top <= y + 0.5 && foot > y + 0.5;
        const auto [left, right] =
            std::minmax({nearest_line(x_where(y)), nearest_line(x_where(y + 1))});
        // A block with a corner cut off is no ramp.
        if (counts && right > left && std::abs(x_where(y + 1) - x_where(y)) >= 0.45 &&
            (!belongs_to_tile || std::abs(incline.back().x - incline.front().x) >= 0.6))
            ramps.push_back({{left, row, right - left, 1},
                             level::slope_facing(rises_right ? Facing::right : Facing::left)});
    }
}

/// Fills the runs with solid, but for the ramps and the cells above them. A run is one row high.
void add_fill(const std::vector<CellBox>& runs, TerrainBoxes& terrain) {
    std::map<std::pair<std::int64_t, std::int64_t>, std::int64_t> gaps; // Row and end, to start.
    for (const auto& [ramp, tiles] : terrain)
        for (const std::int64_t row : {ramp.row, ramp.row - 1})
            gaps.emplace(std::pair{row, ramp.column + ramp.columns}, ramp.column);
    for (const CellBox run : runs) {
        std::int64_t from = run.column;
        const std::int64_t end = run.column + run.columns;
        const auto fill_to = [&](std::int64_t to) {
            if (to > from)
                terrain.push_back({{from, run.row, to - from, run.rows}, level::tile::solid});
        };
        for (auto gap = gaps.upper_bound({run.row, from});
             gap != gaps.end() && gap->first.first == run.row && gap->second < end; ++gap) {
            fill_to(gap->second);
            from = gap->first.second;
        }
        fill_to(end);
    }
}

/// Makes platforms of the ends of an incline that its ramps leave over. The ramps start at `first`.
void add_level_ends(const Incline& incline, std::size_t first, TerrainBoxes& terrain) {
    const std::int64_t left = nearest_line(incline.front().x);
    const std::int64_t right = nearest_line(incline.back().x);
    std::int64_t from = right;
    std::int64_t to = first == terrain.size() ? right : left;
    for (const auto& [ramp, tiles] : std::span{terrain}.subspan(first)) {
        from = std::min(from, ramp.column);
        to = std::max(to, ramp.column + ramp.columns);
    }
    if (from > left)
        terrain.push_back({{left, nearest_line(incline.front().y), from - left, 1}, one_way});
    if (right > to)
        terrain.push_back({{to, nearest_line(incline.back().y), right - to, 1}, one_way});
}

TerrainBoxes along_line(const Shape& line, std::vector<Extent> points, bool belongs_to_tile,
                        Coverage& coverage) {
    TerrainBoxes terrain;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Extent from = points[index - 1];
        const Extent to = points[index];
        if (from == to || lean_of(from, to) != 0 || lean_of(to, from) != 0)
            continue;
        const bool is_wall = std::abs(to.y - from.y) > std::abs(to.x - from.x);
        for (const CellBox box :
             coverage.of({Shape::Form::line, {line.points[index - 1], line.points[index]}}))
            terrain.emplace_back(box, is_wall ? level::tile::solid : one_way);
    }
    for (int pass = 0; pass < 2; ++pass) { // The line may have been drawn either way.
        for (const Incline& incline : inclines_of(points)) {
            const std::size_t before = terrain.size();
            add_ramps(incline, belongs_to_tile, coverage, terrain);
            add_level_ends(incline, before, terrain);
        }
        std::ranges::reverse(points);
    }
    return terrain;
}

} // namespace

TerrainBoxes terrain_along(Shape shape, bool belongs_to_tile, Extent cell, Coverage& coverage) {
    if (shape.form == Shape::Form::text)
        return {};
    const std::vector<Extent> points =
        shape.moved([&](Extent point) {
                 return Extent{point.x / cell.x, point.y / cell.y};
             })
            .points;
    coverage.spend(std::ssize(points));
    const Extent gap = points.back() - points.front();
    if (shape.form == Shape::Form::line && (points.size() < 4 || std::hypot(gap.x, gap.y) > 0.25))
        return along_line(shape, points, belongs_to_tile, coverage);
    if (shape.form == Shape::Form::line)
        shape.form = Shape::Form::polygon;

    TerrainBoxes terrain;
    if (shape.form != Shape::Form::ellipse && shape.form != Shape::Form::capsule)
        for (const Incline& incline : inclines_of(round_trip(points)))
            add_ramps(incline, belongs_to_tile, coverage, terrain);
    const auto [left, right] = std::ranges::minmax(points, {}, &Extent::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Extent::y);
    if (terrain.empty() && belongs_to_tile && bottom.y - top.y <= 0.6 && right.x - left.x >= 0.6) {
        // A top half way down a cell rounds up, so that a slab on the floor is still a step.
        const std::int64_t first = nearest_line(left.x);
        return {{{first, cell_holding(top.y + 0.45),
                  std::max<std::int64_t>(nearest_line(right.x) - first, 1), 1},
                 one_way}};
    }
    add_fill(coverage.of(shape), terrain);
    return terrain;
}

TerrainBoxes ramps_under(const Shape& shape, Extent cell) {
    if (shape.points.empty())
        return {};
    const auto [left, right] = std::ranges::minmax(shape.points, {}, &Extent::x);
    const auto [top, bottom] = std::ranges::minmax(shape.points, {}, &Extent::y);
    CellBox box{std::llround(left.x / cell.x), std::llround(top.y / cell.y), 0, 0};
    box.columns = std::llround(right.x / cell.x) - box.column;
    box.rows = std::llround(bottom.y / cell.y) - box.row;
    double lean = 0; // How far right of the middle the highest points lie.
    for (const Extent point : shape.points)
        lean += point.y < top.y + cell.y / 4 ? 2 * point.x - left.x - right.x : 0;
    if (box.rows < 1 || box.rows > std::min(box.columns, max_rows) || std::abs(lean) < cell.x / 4)
        return {};

    const Facing rises = lean > 0 ? Facing::right : Facing::left;
    TerrainBoxes parts;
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

} // namespace ledgehop::maps
