#include "base/messages.hpp"
#include "base/text.hpp"
#include "importer/guessing/passes.hpp"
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
struct LiftRange {
    Extent one_end{};
    Extent other_end{};
};

std::optional<double> number_in(const MapItem& item,
                                std::initializer_list<std::string_view> names) {
    const auto* property = find_property(item.info.properties, names);
    return property != nullptr ? base::parse_number(property->second) : std::nullopt;
}

/// Arcade's boundaries count up from the bottom, in px at the scale that the game draws at. Its
/// tutorials halve their 128 px tiles.
std::optional<LiftRange> way_between_boundaries(const MapItem& item,
                                                const MapInventory& inventory) {
    const Extent cell =
        inventory.header.cell * (inventory.header.cell.x == 128 ? Extent{0.5, 0.5} : Extent{1, 1});
    const auto rows = static_cast<double>(inventory.header.bounds.value_or(maps::CellBox{}).rows);
    LiftRange way;
    const std::optional<double> left = number_in(item, {"boundaryleft"});
    const std::optional<double> right = number_in(item, {"boundaryright"});
    if (left && right)
        way = {{*left / cell.x - item.corner.x, 0},
               {*right / cell.x - item.corner.x - item.size.x, 0}};
    const std::optional<double> top = number_in(item, {"boundarytop"});
    const std::optional<double> bottom = number_in(item, {"boundarybottom"});
    if (top && bottom) {
        way.one_end.y = rows - *top / cell.y - item.cells.front().row;
        way.other_end.y = rows - *bottom / cell.y - item.cells.front().row - 1;
    }
    return (left && right) || (top && bottom) ? std::optional{way} : std::nullopt;
}

std::optional<LiftRange> way_by_distance(const MapItem& item, Extent cell) {
    // A distance that is less than a tile's px is a number of tiles.
    const auto in_cells = [&](double length) {
        return std::abs(length) < std::min(cell.x, 16.0) ? length : length / cell.x;
    };
    const auto along = [&](std::optional<double> by, std::optional<double> to, double from,
                           double side) {
        return by ? in_cells(*by) : to ? *to / side - from : 0;
    };
    Extent way{along(number_in(item, {"dx", "movex", "distancex", "xdistance", "rangex", "travelx",
                                      "offsetx"}),
                     number_in(item, {"endx", "targetx", "tox", "destx"}), item.corner.x, cell.x),
               along(number_in(item, {"dy", "movey", "distancey", "ydistance", "rangey", "travely",
                                      "offsety"}),
                     number_in(item, {"endy", "targety", "toy", "desty"}), item.corner.y, cell.y)};
    if (const std::optional<double> length =
            number_in(item, {"distance", "range", "travel", "movedistance"});
        length && way == Extent{}) {
        const auto* direction =
            find_property(item.info.properties, {"direction", "dir", "axis", "vertical"});
        const std::string word = direction == nullptr ? "" : base::normalize(direction->second);
        const bool is_upright =
            word == "up" || word == "down" || word == "y" || word == "vertical" || word == "true";
        const double far = in_cells(*length);
        way = is_upright ? Extent{0, word == "down" ? far : -far}
                         : Extent{word == "left" ? -far : far, 0};
    }
    return way != Extent{} ? std::optional{LiftRange{way, {}}} : std::nullopt;
}

/// A long box with no tile shows where the lift goes, not how large the lift is.
std::optional<LiftRange> way_within_box(const MapItem& item) {
    if (item.info.tile)
        return std::nullopt;
    if (item.size.y > item.size.x && item.size.y >= 2)
        return LiftRange{{0, 1 - item.size.y}, {}};
    if (item.size.x > (item.size.y < 0.25 ? 3.5 : 5))
        return LiftRange{{1.5 - item.size.x / 2, 0}, {item.size.x / 2 - 1.5, 0}};
    return std::nullopt;
}

std::vector<Point> path_along(const LiftRange& way) {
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

const std::vector<Point>* line_referred_to(const MapItem& item, const MapInventory& inventory) {
    const auto* property = find_property(item.info.properties,
                                         {"path", "pathid", "route", "track", "waypoints", "line"});
    const auto line =
        property != nullptr ? inventory.lines.find(property->second) : inventory.lines.end();
    return line != inventory.lines.end() ? &line->second : nullptr;
}

void give_way(const MapItem& item, const MapInventory& inventory, Classification& result) {
    std::vector<Point> path;
    bool is_its_own_size = !item.info.has_shapes || item.info.tile;
    std::optional<LiftRange> way = way_between_boundaries(item, inventory);
    way = way ? way : way_by_distance(item, inventory.header.cell);
    if (!item.path.empty()) {
        result.reason = tr("it moves along its own points");
    } else if (const std::vector<Point>* line = line_referred_to(item, inventory)) {
        path = *line;
        result.reason = tr("it moves along the line that it names");
    } else if (way) {
        path = path_along(*way);
        result.reason = tr("it moves as far as its properties say");
    } else if (const std::optional<LiftRange> track = way_within_box(item)) {
        path = path_along(*track);
        is_its_own_size = false;
        result.reason = tr("it moves along its box");
    } else {
        path = path_along({{4, 0}, {}});
        result.reason = tr("nothing says where it moves, so its path is made up");
    }
    const long width =
        is_its_own_size && item.size.x > 0 ? std::clamp(std::lround(item.size.x), 1L, 16L) : 3;
    result.word = fmt::format("lift width={}", width);
    if (!path.empty())
        result.word += " path=" + maps::in_quotes(maps::spell_path(path));
    result.category = Category::word;
    result.selector = selector_of(item);
}

} // namespace

void classify_lifts(ImportContext& context) {
    context.for_each([&](const MapItem& item, Classification& result) {
        if (result.basis == Classification::Basis::given || result.is_our_kind)
            return;
        const bool is_among_movers =
            item.is_object && std::ranges::count(words_in(item.info.layer), "moving") > 0;
        if (is_among_movers && result.word == "spike") {
            result.word = "flyer";
            result.reason = tr("a hazard that moves");
        }
        const bool says_it_moves =
            result.is_floor() && item.is_object &&
            (is_among_movers || way_between_boundaries(item, context.inventory) ||
             line_referred_to(item, context.inventory) != nullptr ||
             (!item.info.has_shapes && !item.path.empty()));
        if (result.word != "lift" && !says_it_moves)
            return;
        if (item.is_object) {
            give_way(item, context.inventory, result);
        } else {
            result.word = "platform";
            result.reason = tr("a layer's tiles cannot move");
        }
    });
}

} // namespace ledgehop::importer
