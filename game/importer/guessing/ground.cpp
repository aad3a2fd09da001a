#include "base/messages.hpp"
#include "importer/cell_set.hpp"
#include "importer/guessing/passes.hpp"

namespace ledgehop::importer {
namespace {

using maps::MapItem;
using Basis = Classification::Basis;

bool is_ground_by_layer(const Classification& result) {
    return result.basis == Basis::layer &&
           (result.category == Category::ground || result.category == Category::platform);
}

/// If a layer's tiles say that they collide, by a flag or by shapes, its other tiles do not.
void apply_tile_collisions(ImportContext& context) {
    struct LayerCounts {
        std::size_t all = 0;
        std::size_t shaped = 0;
        bool has_flags = false;
    };
    std::vector<LayerCounts> counts_by_layer(context.inventory.layers.size());
    context.for_each([&](const MapItem& item, Classification& result) {
        if (item.info.tile && item.info.has_shapes && result.is_undecided())
            result = for_its_layer(item, Category::ground, "solid", "");
        LayerCounts& counts = counts_by_layer[item.layer];
        counts.all += item.cells.size();
        counts.shaped +=
            item.info.tile && item.info.has_shapes && result.is_floor() ? item.cells.size() : 0;
        counts.has_flags |= result.selector.property && result.category == Category::collision;
    });
    context.for_each([&](const MapItem& item, Classification& result) {
        if (const LayerCounts& counts = counts_by_layer[item.layer];
            is_ground_by_layer(result) && !item.info.has_shapes &&
            (counts.has_flags || counts.shaped * 10 >= counts.all * 6))
            result = for_its_layer(item, Category::scenery, "air",
                                   tr("its other tiles say that they collide, and these do not"));
    });
}

/// A layer of ground is only a picture if a layer for collisions covers it.
void apply_collision_layers(ImportContext& context, const std::vector<CellSet>& layers) {
    std::vector<bool> is_for_collisions;
    is_for_collisions.reserve(layers.size());
    for (const maps::MapLayer& layer : context.inventory.layers)
        is_for_collisions.push_back(hint_of(layer).value_or(Hint{}).category ==
                                    Category::collision);
    const CellSet blocked = cells_where(context, [&](const MapItem& item,
                                                     const Classification& result) {
        return result.is_floor() && (item.is_object || is_for_collisions[item.layer] ||
                                     context.layer_of(item).sort == maps::MapLayer::Sort::values);
    });
    std::vector<bool> is_covered;
    is_covered.reserve(layers.size());
    for (const CellSet& cells : layers)
        is_covered.push_back(cells.count_in(blocked) * 2 > cells.size());
    context.for_each([&](const MapItem& item, Classification& result) {
        if (is_ground_by_layer(result) && is_covered[item.layer] &&
            context.layer_of(item).sort == maps::MapLayer::Sort::tiles)
            result = for_its_layer(item, Category::scenery, "air",
                                   tr("another layer has its collisions"));
    });
}

void settle_platforms(ImportContext& context) {
    const auto count = [&](bool of_platforms) {
        return cells_where(context,
                           [&](const MapItem& /*seen*/, const Classification& result) {
                               return result.word == "solid" &&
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

void classify_ground(ImportContext& context) {
    const std::vector<CellSet> layers = tiles_by_layer(context.inventory);
    apply_tile_collisions(context);
    apply_collision_layers(context, layers);
    find_unnamed_ground(context, layers);
    settle_platforms(context);
    follow_shapes(context);
}

} // namespace ledgehop::importer
