#include "importer/guessing/lifts.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "maps/quoted.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ledgehop::importer {
namespace {

using maps::Extent;
using maps::MapInventory;
using maps::MapItem;

/// The ends of a straight way, in cells from where the lift is drawn.
struct Way {
    Extent one_end{};
    Extent other_end{};
};

std::optional<double> number_in(const MapItem& seen,
                                std::initializer_list<std::string_view> names) {
    const auto* property = find_property(seen.info.properties, names);
    return property != nullptr ? base::parse_number(property->second) : std::nullopt;
}

/// Arcade's boundaries count up from the bottom, in px at the scale that the game draws at. Its
/// tutorials halve their 128 px tiles.
std::optional<Way> way_between_boundaries(const MapItem& seen, const MapInventory& inventory) {
    const Extent cell =
        inventory.header.cell * (inventory.header.cell.x == 128 ? Extent{0.5, 0.5} : Extent{1, 1});
    const auto rows = static_cast<double>(inventory.header.bounds.value_or(maps::CellBox{}).rows);
    Way way;
    const std::optional<double> left = number_in(seen, {"boundaryleft"});
    const std::optional<double> right = number_in(seen, {"boundaryright"});
    if (left && right)
        way = {{*left / cell.x - seen.corner.x, 0},
               {*right / cell.x - seen.corner.x - seen.size.x, 0}};
    const std::optional<double> top = number_in(seen, {"boundarytop"});
    const std::optional<double> bottom = number_in(seen, {"boundarybottom"});
    if (top && bottom) {
        way.one_end.y = rows - *top / cell.y - seen.cells.front().row;
        way.other_end.y = rows - *bottom / cell.y - seen.cells.front().row - 1;
    }
    return (left && right) || (top && bottom) ? std::optional{way} : std::nullopt;
}

std::optional<Way> way_by_distance(const MapItem& seen, Extent cell) {
    // A distance that is less than a tile's px is a number of tiles.
    const auto in_cells = [&](double length) {
        return std::abs(length) < std::min(cell.x, 16.0) ? length : length / cell.x;
    };
    const auto along = [&](std::optional<double> by, std::optional<double> to, double from,
                           double side) {
        return by ? in_cells(*by) : to ? *to / side - from : 0;
    };
    Extent way{along(number_in(seen, {"dx", "movex", "distancex", "xdistance", "rangex", "travelx",
                                      "offsetx"}),
                     number_in(seen, {"endx", "targetx", "tox", "destx"}), seen.corner.x, cell.x),
               along(number_in(seen, {"dy", "movey", "distancey", "ydistance", "rangey", "travely",
                                      "offsety"}),
                     number_in(seen, {"endy", "targety", "toy", "desty"}), seen.corner.y, cell.y)};
    if (const std::optional<double> length =
            number_in(seen, {"distance", "range", "travel", "movedistance"});
        length && way == Extent{}) {
        const auto* direction =
            find_property(seen.info.properties, {"direction", "dir", "axis", "vertical"});
        const std::string word = direction == nullptr ? "" : base::normalize(direction->second);
        const bool is_upright =
            word == "up" || word == "down" || word == "y" || word == "vertical" || word == "true";
        const double far = in_cells(*length);
        way = is_upright ? Extent{0, word == "down" ? far : -far}
                         : Extent{word == "left" ? -far : far, 0};
    }
    return way != Extent{} ? std::optional{Way{way, {}}} : std::nullopt;
}

/// A long bare box shows where it goes, and not how large it is.
std::optional<Way> way_within_box(const MapItem& seen) {
    if (seen.info.tile)
        return std::nullopt;
    if (seen.size.y > seen.size.x && seen.size.y >= 2)
        return Way{{0, 1 - seen.size.y}, {}};
    if (seen.size.x > (seen.size.y < 0.25 ? 3.5 : 5))
        return Way{{1.5 - seen.size.x / 2, 0}, {seen.size.x / 2 - 1.5, 0}};
    return std::nullopt;
}

std::vector<Point> path_along(const Way& way) {
    const auto ours = [](Extent cells) {
        const auto px = [](double length) {
            return static_cast<int>(std::lround(std::clamp(length, -900.0, 900.0) * 2)) *
                   tile_size / 2;
        };
        return Point{px(cells.x), px(cells.y)};
    };
    const Point first = ours(way.one_end);
    const Point second = ours(way.other_end);
    if (first == Point{} || second == Point{})
        return {first + second};
    return {first, second, {}};
}

const std::vector<Point>* line_referred_to(const MapItem& seen, const MapInventory& inventory) {
    const auto* property = find_property(seen.info.properties,
                                         {"path", "pathid", "route", "track", "waypoints", "line"});
    const auto line =
        property != nullptr ? inventory.lines.find(property->second) : inventory.lines.end();
    return line != inventory.lines.end() ? &line->second : nullptr;
}

void give_way(const MapItem& seen, const MapInventory& inventory, Verdict& verdict) {
    std::vector<Point> path;
    bool is_its_own_size = !seen.info.has_shapes || seen.info.tile;
    std::optional<Way> way = way_between_boundaries(seen, inventory);
    way = way ? way : way_by_distance(seen, inventory.header.cell);
    if (!seen.path.empty()) {
        verdict.reason = tr("it moves along its own points");
    } else if (const std::vector<Point>* line = line_referred_to(seen, inventory)) {
        path = *line;
        verdict.reason = tr("it moves along the line that it names");
    } else if (way) {
        path = path_along(*way);
        verdict.reason = tr("it moves as far as its properties say");
    } else if (const std::optional<Way> track = way_within_box(seen)) {
        path = path_along(*track);
        is_its_own_size = false;
        verdict.reason = tr("it moves along its box");
    } else {
        path = path_along({{4, 0}, {}});
        verdict.reason = tr("nothing says where it moves, so its path is made up");
    }
    const long width =
        is_its_own_size && seen.size.x > 0 ? std::clamp(std::lround(seen.size.x), 1L, 16L) : 3;
    verdict.word = fmt::format("lift width={}", width);
    if (!path.empty())
        verdict.word += " path=" + maps::in_quotes(maps::spell_path(path));
    verdict.sense = Sense::word;
    verdict.selector = selector_of(seen);
}

} // namespace

void judge_lifts(ImportContext& inquiry) {
    inquiry.for_each([&](const MapItem& seen, Verdict& verdict) {
        if (verdict.basis == Verdict::Basis::given || verdict.is_our_kind)
            return;
        const bool is_among_movers =
            seen.is_object && std::ranges::count(words_in(seen.info.layer), "moving") > 0;
        if (is_among_movers && verdict.word == "spike") {
            verdict.word = "flyer";
            verdict.reason = tr("a hazard that moves");
        }
        const bool says_it_moves =
            verdict.is_floor() && seen.is_object &&
            (is_among_movers || way_between_boundaries(seen, inquiry.inventory) ||
             line_referred_to(seen, inquiry.inventory) != nullptr ||
             (!seen.info.has_shapes && !seen.path.empty()));
        if (verdict.word != "lift" && !says_it_moves)
            return;
        if (seen.is_object) {
            give_way(seen, inquiry.inventory, verdict);
        } else {
            verdict.word = "platform";
            verdict.reason = tr("a layer's tiles cannot move");
        }
    });
}

} // namespace ledgehop::importer
