#include "maps/model/coverage.hpp"

#include "base/messages.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace ledgehop::maps {
namespace {

/// A run of cells along one axis.
struct CellSpan {
    std::int64_t first = 0;
    std::int64_t count = 0;
};

std::int64_t first_centre_from(double position) {
    return -cell_holding(0.5 - position);
}

double centre_of(std::int64_t cell) {
    return static_cast<double>(cell) + 0.5;
}

CellSpan centres_between(double a, double b) {
    const std::int64_t first = first_centre_from(std::min(a, b));
    return {first, first_centre_from(std::max(a, b)) - first};
}

CellSpan centres_or_middle(double a, double b) {
    const CellSpan centres = centres_between(a, b);
    return centres.count > 0 ? centres : CellSpan{cell_holding((a + b) / 2), 1};
}

CellBox cells_around(const std::vector<Extent>& points) {
    const auto [left, right] = std::ranges::minmax(points, {}, &Extent::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Extent::y);
    const CellSpan columns = centres_or_middle(left.x, right.x);
    const CellSpan rows = centres_or_middle(top.y, bottom.y);
    return {columns.first, rows.first, columns.count, rows.count};
}

void add_run(std::vector<CellBox>& cells, std::int64_t row, double from, double to) {
    if (const CellSpan columns = centres_between(from, to); columns.count > 0)
        cells.push_back({columns.first, row, columns.count, 1});
}

double x_at(double y, Extent a, Extent b) {
    return a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
}

double y_at(double x, Extent a, Extent b) {
    return a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x);
}

} // namespace

std::int64_t cell_holding(double position) {
    // A stretched tile's shape can lie further out than a whole number goes.
    return static_cast<std::int64_t>(std::floor(std::clamp(position, -1e15, 1e15)));
}

void Coverage::spend(std::int64_t steps) {
    steps_left_ -= steps;
    if (steps_left_ < 0)
        problems_.fail("", tr("has shapes and large tiles whose edges cross more than the limit of "
                              "16 million cells"));
}

std::vector<CellBox> Coverage::of(const Shape& shape) {
    Points points =
        shape.moved([&](Extent point) {
                 return Extent{point.x / cell_.x, point.y / cell_.y};
             })
            .points;
    const CellBox around = cells_around(points);
    const bool is_upright_box = shape.form == Shape::Form::box &&
                                ((points[0].y == points[1].y && points[1].x == points[2].x) ||
                                 (points[0].x == points[1].x && points[1].y == points[2].y));
    if (is_upright_box)
        return {around};

    spend(std::ssize(points));
    Cells cells;
    if (shape.form == Shape::Form::line) {
        cells = trace(points);
        return cells.empty() ? Cells{{around.column, first_centre_from(points[0].y), 1, 1}} : cells;
    }
    cells = shape.form == Shape::Form::ellipse   ? fill_ellipse(points)
            : shape.form == Shape::Form::capsule ? fill_capsule(points, shape.cap)
                                                 : fill_polygon(points);
    if (!cells.empty())
        return cells;
    points.push_back(points.front());
    return around.columns == 1 || around.rows == 1 ? Cells{around} : trace(points);
}

/// Fills by the even-odd rule, as Tiled does.
Coverage::Cells Coverage::fill_polygon(const Points& points) {
    std::vector<std::pair<std::int64_t, double>> crossings; // A row, and an x in that row.
    Extent from = points.back();
    for (const Extent to : points) {
        const CellSpan rows = centres_between(from.y, to.y);
        spend(rows.count);
        for (std::int64_t row = rows.first; row < rows.first + rows.count; ++row)
            crossings.emplace_back(row, x_at(centre_of(row), from, to));
        from = to;
    }
    std::ranges::sort(crossings);
    Cells cells;
    for (std::size_t index = 0; index + 1 < crossings.size(); index += 2)
        add_run(cells, crossings[index].first, crossings[index].second,
                crossings[index + 1].second);
    return cells;
}

Coverage::Cells Coverage::fill_ellipse(const Points& corners) {
    constexpr Extent half{0.5, 0.5};
    const Extent middle = (corners[0] + corners[2]) * half;
    const Extent u = (corners[1] - corners[0]) * half; // u and v are the two radii.
    const Extent v = (corners[3] - corners[0]) * half;
    const double reach = std::sqrt(u.y * u.y + v.y * v.y);
    const CellSpan rows = centres_between(middle.y - reach, middle.y + reach);
    spend(2 * rows.count);
    Cells cells;
    for (std::int64_t row = rows.first; row < rows.first + rows.count; ++row) {
        const double down = (centre_of(row) - middle.y) / reach; // From -1 to 1.
        const double x = middle.x + down * (u.x * u.y + v.x * v.y) / reach;
        const double radius =
            std::abs(u.x * v.y - u.y * v.x) / reach * std::sqrt(std::max(1 - down * down, 0.0));
        add_run(cells, row, x - radius, x + radius);
    }
    return cells;
}

/// Two ellipses, and the box between their middles.
Coverage::Cells Coverage::fill_capsule(const Points& corners, Extent cap) {
    const Extent across = corners[1] - corners[0];
    const Extent down = corners[3] - corners[0];
    // `first` and `last` go from 0 to 1 along the sides of the capsule's box.
    const auto part = [&](Extent first, Extent last) {
        const auto at = [&](double x, double y) {
            return corners[0] + across * Extent{x, x} + down * Extent{y, y};
        };
        return Points{at(first.x, first.y), at(last.x, first.y), at(last.x, last.y),
                      at(first.x, last.y)};
    };
    constexpr Extent whole{1, 1};
    const Extent inset = cap.x < cap.y ? Extent{cap.x / 2, 0} : Extent{0, cap.y / 2};
    std::map<std::int64_t, CellBox> rows;
    for (const Cells& runs : {fill_ellipse(part({}, cap)), fill_ellipse(part(whole - cap, whole)),
                              fill_polygon(part(inset, whole - inset))})
        for (const CellBox run : runs) {
            CellBox& row = rows.try_emplace(run.row, run).first->second;
            row = row.joined(run);
        }
    Cells cells;
    for (const auto& [number, row] : rows)
        cells.push_back(row);
    return cells;
}

/// A cell for each column that a segment crosses; or, for a steep segment, for each row.
Coverage::Cells Coverage::trace(const Points& points) {
    Cells cells;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Extent a = points[index - 1];
        const Extent b = points[index];
        const bool is_steep = std::abs(b.y - a.y) > std::abs(b.x - a.x);
        const CellSpan along = is_steep ? centres_between(a.y, b.y) : centres_between(a.x, b.x);
        spend(along.count);
        for (std::int64_t step = along.first; step < along.first + along.count; ++step)
            cells.push_back(
                is_steep ? CellBox{cell_holding(x_at(centre_of(step), a, b)), step, 1, 1}
                         : CellBox{step, first_centre_from(y_at(centre_of(step), a, b)), 1, 1});
    }
    return cells;
}

} // namespace ledgehop::maps
