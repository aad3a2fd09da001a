#include "base/messages.hpp"
#include "importer/cell_set.hpp"
#include "importer/guessing/passes.hpp"
#include "level/names.hpp"

namespace ledgehop::importer {
namespace {

using maps::MapItem;
using Basis = Classification::Basis;

bool is_ground_by_layer(const Classification& result) {
    return result.basis == Basis::layer &&
           (result.category == Category::ground || result.category == Category::platform);
}

/// If some layers of tiles say that they do not collide, those that say nothing do.
void collide_unless_excused(ImportContext& context) {
    const auto is_excused = [](const maps::MapLayer& layer) {
        return layer.sort == maps::MapLayer::Sort::tiles &&
               find_property(layer.properties, {"nocollide", "nocollision"}) != nullptr;
    };
    if (std::ranges::none_of(context.inventory.layers, is_excused))
        return;
    context.for_each([&](const MapItem& item, Classification& result) {
        if (!item.is_object && result.is_undecided())
            result = for_its_layer(item, Category::ground, "solid",
                                   tr("the other layers say that they do not collide"));
    });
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
            is_ground_by_layer(result) && !item.info.has_shapes && item.info.tile &&
            (counts.has_flags || counts.shaped * 10 >= counts.all * 6))
            result = for_its_layer(item, Category::others, "air",
                                   tr("its other tiles say that they collide, and these do not"));
    });
}

/// Whether most of the item's cells have others like them both beside and above or below.
bool lies_in_a_mass(const MapItem& item) {
    CellSet cells;
    cells.add(item);
    cells.seal();
    const auto is_inside = [&](level::Cell cell) {
        const auto [left, right, above, below] = level::neighbours_of(cell);
        return (cells.has(left) || cells.has(right)) && (cells.has(above) || cells.has(below));
    };
    return !item.is_object &&
           std::ranges::count_if(cells.cells(), is_inside) * 2 > std::ssize(cells.cells());
}

bool is_a_small_box(const MapItem& item) {
    return item.is_object && item.image.path.empty() && std::max(item.size.x, item.size.y) < 1.5;
}

/// The layers that are named for collisions. In a project with none, the IntGrids that are named as
/// ground. A layer of a few barriers, or of small boxes, is not all of a map's collision, and does
/// not count.
std::vector<bool> find_collision_layers(ImportContext& context) {
    const std::vector<maps::MapLayer>& layers = context.inventory.layers;
    const std::size_t of_all_ground =
        cells_where(context, [](const MapItem& /*item*/, const Classification& result) {
            return result.is_floor();
        }).count_columns();
    std::vector<bool> collides(layers.size());
    for (const Category wanted : {Category::collision, Category::ground}) {
        for (std::size_t index = 0; index < layers.size(); ++index)
            collides[index] =
                collides[index] || (hint_of(layers[index]).value_or(Hint{}).category == wanted &&
                                    (wanted == Category::collision ||
                                     layers[index].sort == maps::MapLayer::Sort::values));
        const std::size_t columns =
            cells_where(context, [&](const MapItem& item, const Classification& /*result*/) {
                return collides[item.layer] && !is_a_small_box(item);
            }).count_columns();
        if (columns > 0 && columns * 2 >= of_all_ground)
            return collides;
    }
    return std::vector<bool>(layers.size());
}

/// In a collision layer, a name may say what sort of terrain a thing is, or mark a start or an
/// enemy. It cannot make scenery of it, unless it says outright that the thing is no obstacle.
void make_all_collide(const MapItem& item, Classification& result) {
    const bool fills_cells =
        result.is_floor() ||
        level::tiles_of_word(result.word).value_or(level::Tiles{}).has(level::tiles::fillings);
    const bool is_a_marker = result.category != Category::scenery &&
                             result.category != Category::boundary && !lies_in_a_mass(item);
    if (result.basis != Basis::given && !fills_cells && !is_a_marker &&
        result.category != Category::others && result.category != Category::background)
        result = {Basis::own, Category::collision, "solid", selector_of_its_sort(item),
                  tr("it is in the collision layer")};
}

/// Returns whether the map has a collision layer. Outside it, a layer that is named as ground is
/// only a picture. So is a layer of platforms that is thick, or that the map's collisions cover.
bool apply_collision_layers(ImportContext& context, const std::vector<CellSet>& layers) {
    const std::vector<bool> collides = find_collision_layers(context);
    const bool has_any = std::ranges::count(collides, true) > 0;
    context.for_each([&](const MapItem& item, Classification& result) {
        if (collides[item.layer])
            make_all_collide(item, result);
    });
    const CellSet blocked = cells_where(context, [&](const MapItem& item,
                                                     const Classification& result) {
        return result.is_floor() && (item.is_object || collides[item.layer] ||
                                     context.layer_of(item).sort == maps::MapLayer::Sort::values);
    });
    std::vector<bool> is_covered;
    is_covered.reserve(layers.size());
    for (const CellSet& cells : layers)
        is_covered.push_back(cells.count_in(blocked) * 2 > cells.size() ||
                             (has_any && is_thick(cells)));
    context.for_each([&](const MapItem& item, Classification& result) {
        if (item.is_object || collides[item.layer] || result.basis == Basis::given)
            return;
        const std::optional<Hint> layer = hint_of(context.layer_of(item));
        const bool is_in_terrain_layer =
            layer && layer->category != Category::ground && layer->word != "air";
        const bool is_ground_elsewhere = has_any && result.word == "solid" &&
                                         result.category != Category::collision &&
                                         !is_in_terrain_layer;
        if (is_ground_elsewhere || (is_ground_by_layer(result) && is_covered[item.layer] &&
                                    context.layer_of(item).sort == maps::MapLayer::Sort::tiles))
            result = {result.basis, Category::scenery, "air", result.selector,
                      tr("another layer has its collisions")};
    });
    return has_any;
}

/// Such a box with no picture is more often a spike than a block.
void arm_small_obstacles(ImportContext& context) {
    context.for_each([](const MapItem& item, Classification& result) {
        if (result.word == "solid" && result.basis == Basis::layer && is_a_small_box(item) &&
            joined_words(item.info.layer).starts_with("obstacle"))
            result = {Basis::layer,
                      Category::word,
                      "spike",
                      result.selector,
                      tr("it is a small obstacle with no picture"),
                      false,
                      true};
    });
}

} // namespace

void classify_ground(ImportContext& context) {
    const std::vector<CellSet> layers = tiles_by_layer(context.inventory);
    collide_unless_excused(context);
    apply_tile_collisions(context);
    if (apply_collision_layers(context, layers))
        return;
    arm_small_obstacles(context);
    find_unnamed_ground(context, layers);
}

} // namespace ledgehop::importer
