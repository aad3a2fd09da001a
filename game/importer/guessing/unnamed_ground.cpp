#include "base/messages.hpp"
#include "importer/guessing/passes.hpp"

namespace ledgehop::importer {
namespace {

using maps::MapItem;
using Basis = Classification::Basis;

/// In a layer that fills the map, the tile that is most of its upper half is the sky.
const MapItem* sky_of(const ImportContext& context, std::size_t layer, const CellSet& cells) {
    if (!fills(cells, context.inventory))
        return nullptr;
    const std::int64_t middle = (context.inventory.header.bounds.value().rows + 1) / 2;
    const MapItem* sky = nullptr;
    std::ptrdiff_t most = 0;
    for (const MapItem& item : context.inventory.items) {
        if (item.layer != layer || item.is_object)
            continue;
        const auto high =
            std::ranges::count_if(item.cells, [&](level::Cell cell) { return cell.row < middle; });
        if (high > most)
            sky = &item;
        most = std::max(most, high);
    }
    return sky;
}

std::vector<const MapItem*> skies_of(const ImportContext& context,
                                     const std::vector<CellSet>& layers) {
    std::vector<const MapItem*> skies;
    for (std::size_t layer = 0; layer < layers.size(); ++layer)
        skies.push_back(sky_of(context, layer, layers[layer]));
    return skies;
}

/// Scores the cells for level stretches, and much more for each object that stands on them.
std::size_t worth_as_ground(const CellSet& cells, const CellSet& feet) {
    std::size_t worth = 0;
    for (const auto [column, row] : cells.cells())
        if (row != 0 && !cells.has({column, row - 1}))
            worth += (cells.has({column + 1, row}) ? 1 : 0) +
                     (feet.has({column, row - 1}) ? 10 : 0) +
                     (cells.has({column + 1, row}) && cells.has({column, row + 1}) ? 1 : 0);
    return worth;
}

bool is_a_bare_shape(const MapItem& item, const Classification& result) {
    return result.is_undecided() && item.is_object && !item.info.tile && item.info.names.empty() &&
           std::max(item.size.x, item.size.y) >= 1;
}

/// Takes each layer whose bare shapes span that many columns.
void take_bare_shapes(ImportContext& context, std::size_t least_columns) {
    std::map<std::size_t, CellSet> by_layer;
    context.for_each([&](const MapItem& item, const Classification& result) {
        if (is_a_bare_shape(item, result))
            by_layer[item.layer].add(item);
    });
    std::erase_if(by_layer,
                  [&](const auto& each) { return each.second.count_columns() < least_columns; });
    context.for_each([&](const MapItem& item, Classification& result) {
        if (is_a_bare_shape(item, result) && by_layer.contains(item.layer))
            result =
                for_its_layer(item, Category::collision, "solid",
                              tr("no name says what the ground is, and these are bare shapes"));
    });
}

CellSet named_ground(ImportContext& context) {
    return cells_where(context, [](const MapItem& /*seen*/, const Classification& result) {
        return result.is_floor();
    });
}

bool is_free(const MapItem& item, const Classification& result) {
    return !item.is_object && result.basis <= Basis::layer && result.word == "air";
}

struct Candidate {
    std::size_t layer = 0;
    CellSet cells{}; ///< Without the layer's sky.
    bool is_named_otherwise = false;
};

std::optional<Candidate> likeliest_layer(ImportContext& context, const CellSet& feet,
                                         const std::vector<const MapItem*>& skies) {
    std::vector<Candidate> all(skies.size());
    context.for_each([&](const MapItem& item, const Classification& result) {
        if (!is_free(item, result) || &item == skies[item.layer])
            return;
        all[item.layer].layer = item.layer;
        all[item.layer].cells.add(item);
        all[item.layer].is_named_otherwise |= !result.is_undecided();
    });
    std::optional<Candidate> best;
    double most = 0;
    for (Candidate& each : all) {
        each.cells.seal();
        const bool is_values =
            context.inventory.layers[each.layer].sort == maps::MapLayer::Sort::values;
        const double trust = each.is_named_otherwise ? 0.1 : is_values ? 10 : 1;
        if (const double worth = trust * static_cast<double>(1 + worth_as_ground(each.cells, feet));
            each.cells.size() > 0 && worth >= most) {
            most = worth;
            best = std::move(each);
        }
    }
    return best;
}

/// Whether only a crate or a few platforms have names, and the candidate is the ground under them.
bool is_missed(const Candidate& candidate, const CellSet& named, const CellSet& feet) {
    const CellSet& cells = candidate.cells;
    const auto standing_on = [&](const CellSet& floor, int drop) {
        return std::ranges::count_if(feet.cells(), [&](level::Cell foot) {
            return !cells.has(foot) && floor.has({foot.column, foot.row + drop});
        });
    };
    // An object that is placed a cell above the ground may seem to stand on a tuft of grass.
    if (standing_on(cells, 1) >= 2 + 4 * (standing_on(named, 1) + standing_on(named, 2)))
        return true;
    const bool lies_lower = cells.cells().back().row > named.cells().back().row;
    return !candidate.is_named_otherwise && cells.count_in(named) * 2 < cells.size() &&
           named.count_columns() * (lies_lower ? 3 : 6) < cells.count_columns() * 2;
}

} // namespace

void find_unnamed_ground(ImportContext& context, const std::vector<CellSet>& layers) {
    const std::vector<const MapItem*> skies = skies_of(context, layers);
    const CellSet feet =
        cells_where(context, [](const MapItem& item, const Classification& result) {
            return item.is_object && result.word != "air" && !result.is_floor();
        });
    const std::optional<Candidate> best = likeliest_layer(context, feet, skies);
    const auto is_wanted = [&] {
        const CellSet named = named_ground(context);
        return named.size() == 0 || (best && is_missed(*best, named, feet));
    };
    // A few boxes among the tiles are more likely to be triggers.
    const std::size_t of_tiles = best ? best->cells.count_columns() / 3 : 0;
    take_bare_shapes(
        context, std::max(of_tiles, is_wanted() ? 0 : 2 * named_ground(context).count_columns()));
    const std::size_t chosen = best && is_wanted() ? best->layer : SIZE_MAX;
    context.for_each([&](const MapItem& item, Classification& result) {
        if (item.layer == chosen && is_free(item, result)) {
            result =
                for_its_layer(item, Category::ground, "solid",
                              tr("no name says what the ground is, and this looks most like it"));
            result.is_doubtful = true;
        }
        if (&item == skies[item.layer] && result.basis == Basis::layer && result.is_floor())
            result = {Basis::picture, Category::front, "air", selector_of(item),
                      tr("it fills the sky")};
    });
}

} // namespace ledgehop::importer
