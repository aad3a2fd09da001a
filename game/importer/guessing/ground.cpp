#include "importer/guessing/ground.hpp"

#include "base/messages.hpp"
#include "importer/cell_set.hpp"
#include "importer/guessing/unnamed_ground.hpp"

namespace ledgehop::importer {
namespace {

using maps::MapItem;
using Basis = Verdict::Basis;

bool is_ground_by_layer(const Verdict& verdict) {
    return verdict.basis == Basis::layer &&
           (verdict.sense == Sense::ground || verdict.sense == Sense::platform);
}

/// Where tiles say for themselves that they collide, by a flag or by shapes, the rest do not.
void heed_tiles(ImportContext& inquiry) {
    struct Tally {
        std::size_t all = 0;
        std::size_t shaped = 0;
        bool has_flags = false;
    };
    std::vector<Tally> tallies(inquiry.inventory.layers.size());
    inquiry.for_each([&](const MapItem& seen, Verdict& verdict) {
        if (seen.info.tile && seen.info.has_shapes && verdict.is_open())
            verdict = for_its_layer(seen, Sense::ground, "solid", "");
        Tally& tally = tallies[seen.layer];
        tally.all += seen.cells.size();
        tally.shaped +=
            seen.info.tile && seen.info.has_shapes && verdict.is_floor() ? seen.cells.size() : 0;
        tally.has_flags |= verdict.selector.property && verdict.sense == Sense::collision;
    });
    inquiry.for_each([&](const MapItem& seen, Verdict& verdict) {
        if (const Tally& tally = tallies[seen.layer];
            is_ground_by_layer(verdict) && !seen.info.has_shapes &&
            (tally.has_flags || tally.shaped * 10 >= tally.all * 6))
            verdict = for_its_layer(seen, Sense::scenery, "air",
                                    tr("its other tiles say that they collide, and these do not"));
    });
}

/// A layer of ground is only a picture if a layer for collisions covers it.
void heed_collision_layers(ImportContext& inquiry, const std::vector<CellSet>& layers) {
    std::vector<bool> is_for_collisions;
    is_for_collisions.reserve(layers.size());
    for (const maps::MapLayer& layer : inquiry.inventory.layers)
        is_for_collisions.push_back(clue_of(layer).value_or(Clue{}).sense == Sense::collision);
    const CellSet blocked = cells_where(inquiry, [&](const MapItem& seen, const Verdict& verdict) {
        return verdict.is_floor() && (seen.is_object || is_for_collisions[seen.layer] ||
                                      inquiry.layer_of(seen).sort == maps::MapLayer::Sort::values);
    });
    std::vector<bool> is_covered;
    is_covered.reserve(layers.size());
    for (const CellSet& cells : layers)
        is_covered.push_back(cells.count_in(blocked) * 2 > cells.size());
    inquiry.for_each([&](const MapItem& seen, Verdict& verdict) {
        if (is_ground_by_layer(verdict) && is_covered[seen.layer] &&
            inquiry.layer_of(seen).sort == maps::MapLayer::Sort::tiles)
            verdict =
                for_its_layer(seen, Sense::scenery, "air", tr("another layer has its collisions"));
    });
}

void settle_platforms(ImportContext& inquiry) {
    const auto count = [&](bool of_platforms) {
        return cells_where(inquiry,
                           [&](const MapItem& /*seen*/, const Verdict& verdict) {
                               return verdict.word == "solid" &&
                                      (verdict.sense == Sense::platform) == of_platforms;
                           })
            .size();
    };
    if (count(false) * 4 < count(true))
        return;
    inquiry.for_each([](const MapItem& /*seen*/, Verdict& verdict) {
        if (verdict.sense == Sense::platform)
            verdict.word = "platform";
    });
}

void follow_shapes(ImportContext& inquiry) {
    const std::optional<maps::CellBox>& bounds = inquiry.inventory.header.bounds;
    inquiry.for_each([&](const MapItem& seen, Verdict& verdict) {
        if (verdict.basis == Basis::given || !verdict.is_floor())
            return;
        const auto width = static_cast<double>(bounds ? bounds->columns : 0);
        if (bounds && seen.is_line && seen.size.x < 0.25 &&
            (seen.corner.x < 0.25 || seen.corner.x > width - 0.25)) {
            verdict = {Basis::own, Sense::scenery, "air", selector_of(seen),
                       tr("the map's sides are walls already")};
        } else if (seen.info.has_shapes && (verdict.word == "solid" || verdict.word == "slope" ||
                                            (verdict.word == "platform" && seen.is_line))) {
            verdict.word = "solid";
            verdict.selector.shapes = true;
            verdict.reason = tr("as slopes, platforms and blocks, by its shapes");
        }
    });
}

} // namespace

void judge_ground(ImportContext& inquiry) {
    const std::vector<CellSet> layers = tiles_by_layer(inquiry.inventory);
    heed_tiles(inquiry);
    heed_collision_layers(inquiry, layers);
    find_unnamed_ground(inquiry, layers);
    settle_platforms(inquiry);
    follow_shapes(inquiry);
}

} // namespace ledgehop::importer
