#include "base/messages.hpp"
#include "importer/cell_set.hpp"
#include "importer/guessing/passes.hpp"

namespace ledgehop::importer {
namespace {

using maps::MapItem;
using Basis = Classification::Basis;

/// Most blocks that are entities can be broken or switched away.
void make_bricks_of_blocks(ImportContext& context) {
    context.for_each([&](const MapItem& item, Classification& result) {
        if (context.inventory.format == maps::MapFormat::ldtk && item.is_object &&
            result.word == "solid" && result.category == Category::ground &&
            result.basis == Basis::own && item.size.x <= 2 && item.size.y <= 2)
            result.word = "brick";
    });
}

/// In a layer of a few markers, a marker that only ever lies in thin rows is a platform.
void find_platform_markers(ImportContext& context) {
    constexpr std::size_t most_markers = 12;
    const std::vector<CellSet> layers = tiles_by_layer(context.inventory);
    std::vector<std::size_t> markers(layers.size());
    context.for_each(
        [&](const MapItem& item, const Classification& /*result*/) { ++markers[item.layer]; });
    context.for_each([&](const MapItem& item, Classification& result) {
        const CellSet& cells = layers[item.layer];
        const auto is_in_a_thin_row = [&](level::Cell cell) {
            const auto [left, right, above, below] = level::neighbours_of(cell);
            return (cells.has(left) || cells.has(right)) && !cells.has(above) && !cells.has(below);
        };
        const bool is_a_marker =
            context.layer_of(item).sort == maps::MapLayer::Sort::values ||
            !context.layer_of(item).is_visible ||
            hint_in(item.info.tileset).value_or(Hint{}).category == Category::collision;
        if (is_a_marker && !item.is_object && result.word == "solid" &&
            result.basis == Basis::layer && markers[item.layer] <= most_markers &&
            item.cells.size() * 3 < cells.size() &&
            std::ranges::count_if(item.cells, is_in_a_thin_row) * 10 >= std::ssize(item.cells) * 8)
            result = {Basis::own,
                      Category::word,
                      "platform",
                      selector_of(item),
                      tr("it only lies in thin rows"),
                      false,
                      true};
    });
}

/// In some games, a wall that turns the hero round is named for bouncing.
void make_walls_of_stacked_springs(ImportContext& context) {
    const CellSet springs =
        cells_where(context, [](const MapItem& /*item*/, const Classification& result) {
            return result.word == "spring";
        });
    if (!is_thick(springs))
        return;
    context.for_each([](const MapItem& item, Classification& result) {
        if (result.word == "spring" && !item.is_object && result.basis != Basis::given)
            result = {Basis::own,
                      Category::ground,
                      "solid",
                      result.selector,
                      tr("springs are not stacked like this"),
                      false,
                      true};
    });
}

void settle_platforms(ImportContext& context) {
    const auto count = [&](bool of_platforms) {
        return cells_where(context,
                           [&](const MapItem& /*seen*/, const Classification& result) {
                               return result.word == "solid" &&
                                      result.category != Category::boundary &&
                                      (result.category == Category::platform) == of_platforms;
                           })
            .size();
    };
    if (count(false) * 4 < count(true))
        return;
    context.for_each([](const MapItem& /*seen*/, Classification& result) {
        if (result.category == Category::platform)
            result.word = "platform";
    });
}

bool is_a_sliver(const MapItem& item) {
    return item.is_object && !item.is_line && !item.info.has_shapes && item.size.x < 0.25 &&
           item.size.y >= 0.5;
}

/// Some games line a wall with a sliver to slide down. As a whole cell, it would narrow the way.
void drop_wall_linings(ImportContext& context) {
    const CellSet walls =
        cells_where(context, [](const MapItem& item, const Classification& result) {
            return result.word == "solid" && !is_a_sliver(item);
        });
    context.for_each([&](const MapItem& item, Classification& result) {
        if (result.word != "solid" || result.basis == Basis::given || !is_a_sliver(item))
            return;
        const auto edge = [](double position) {
            return static_cast<int>(std::lround(std::clamp(position, -1e8, 1e8)));
        };
        const int column = edge(item.corner.x);
        const int top = edge(item.corner.y);
        const int end = std::max(edge(item.corner.y + item.size.y), top + 1);
        int row = top;
        while (row < end && (walls.has({column, row}) || walls.has({column - 1, row})))
            ++row;
        if (row == end)
            result = {Basis::own, Category::scenery, "air", selector_of(item),
                      tr("it only lines a wall")};
    });
}

/// A pit is no danger to a swimmer, so water that only lies over pits must stay a picture.
void drain_bottomless_water(ImportContext& context) {
    const auto lowest_rows = [&](auto test) {
        std::map<int, int> by_column;
        const CellSet cells = cells_where(context, test);
        for (const level::Cell cell : cells.cells())
            by_column[cell.column] = cell.row; // The rows come from the top down.
        return by_column;
    };
    const auto is_water = [](const MapItem& /*item*/, const Classification& result) {
        return result.word == "water" && result.basis != Basis::given;
    };
    const std::map<int, int> water = lowest_rows(is_water);
    if (water.empty() || context.inventory.format != maps::MapFormat::tiled ||
        context.inventory.header.rooms.size() > 1)
        return;
    const std::map<int, int> floor =
        lowest_rows([](const MapItem& /*item*/, const Classification& result) {
            return result.is_floor() || result.word == "spike";
        });
    const auto has_no_bed = [&](const std::pair<const int, int>& lowest) {
        return !floor.contains(lowest.first) || floor.at(lowest.first) < lowest.second;
    };
    if (std::ranges::count_if(water, has_no_bed) * 2 <= std::ssize(water))
        return;
    context.for_each([&](const MapItem& item, Classification& result) {
        if (is_water(item, result))
            result = {result.basis,
                      Category::scenery,
                      "air",
                      result.selector,
                      tr("it would be water, but it has no bed, so it marks a pit"),
                      false,
                      true};
    });
}

void follow_shapes(ImportContext& context) {
    const std::optional<maps::CellBox>& bounds = context.inventory.header.bounds;
    context.for_each([&](const MapItem& item, Classification& result) {
        if (result.basis == Basis::given || !result.is_floor())
            return;
        const auto width = static_cast<double>(bounds ? bounds->columns : 0);
        if (bounds && item.is_line && item.size.x < 0.25 &&
            (item.corner.x < 0.25 || item.corner.x > width - 0.25)) {
            result = {Basis::own, Category::scenery, "air", selector_of(item),
                      tr("the map's sides are walls already")};
        } else if (item.info.has_shapes && (result.word == "solid" || result.word == "slope" ||
                                            (result.word == "platform" && item.is_line))) {
            result.word = "solid";
            result.selector.shapes = true;
            result.reason = tr("as slopes, platforms and blocks, by its shapes");
        }
    });
}

} // namespace

void settle_terrain(ImportContext& context) {
    make_walls_of_stacked_springs(context);
    make_bricks_of_blocks(context);
    drop_wall_linings(context);
    drain_bottomless_water(context);
    settle_platforms(context);
    find_platform_markers(context);
    follow_shapes(context);
}

} // namespace ledgehop::importer
