#include "importer/guessing/unnamed_ground.hpp"

#include "base/messages.hpp"

#include <set>

namespace ledgehop::importer {
namespace {

using maps::MapItem;
using Basis = Verdict::Basis;

/// In a layer that fills the map, the tile that is most of its upper half is the sky.
const MapItem* sky_of(const ImportContext& inquiry, std::size_t layer, const CellSet& cells) {
    if (!fills(cells, inquiry.inventory))
        return nullptr;
    const std::int64_t middle = (inquiry.inventory.header.bounds.value().rows + 1) / 2;
    const MapItem* sky = nullptr;
    std::ptrdiff_t most = 0;
    for (const MapItem& seen : inquiry.inventory.items) {
        if (seen.layer != layer || seen.is_object)
            continue;
        const auto high =
            std::ranges::count_if(seen.cells, [&](level::Cell cell) { return cell.row < middle; });
        if (high > most)
            sky = &seen;
        most = std::max(most, high);
    }
    return sky;
}

std::vector<const MapItem*> skies_of(const ImportContext& inquiry,
                                     const std::vector<CellSet>& layers) {
    std::vector<const MapItem*> skies;
    for (std::size_t layer = 0; layer < layers.size(); ++layer)
        skies.push_back(sky_of(inquiry, layer, layers[layer]));
    return skies;
}

/// The level stretches of it, and much more for each object that stands on one.
std::size_t worth_as_ground(const CellSet& cells, const CellSet& feet) {
    std::size_t worth = 0;
    for (const auto [column, row] : cells.cells())
        if (row != 0 && !cells.has({column, row - 1}))
            worth += (cells.has({column + 1, row}) ? 1 : 0) +
                     (feet.has({column, row - 1}) ? 10 : 0) +
                     (cells.has({column + 1, row}) && cells.has({column, row + 1}) ? 1 : 0);
    return worth;
}

void take_bare_shapes(ImportContext& inquiry) {
    inquiry.for_each([&](const MapItem& seen, Verdict& verdict) {
        if (verdict.is_open() && seen.is_object && !seen.info.tile && seen.info.names.empty() &&
            seen.info.properties.empty() && std::max(seen.size.x, seen.size.y) >= 1)
            verdict =
                for_its_layer(seen, Sense::collision, "solid",
                              tr("no name says what the ground is, and these are bare shapes"));
    });
}

CellSet named_ground(ImportContext& inquiry) {
    return cells_where(inquiry, [](const MapItem& /*seen*/, const Verdict& verdict) {
        return verdict.is_floor();
    });
}

bool is_free(const MapItem& seen, const Verdict& verdict) {
    return !seen.is_object && verdict.basis <= Basis::layer && verdict.word == "air";
}

struct Candidate {
    std::size_t layer = 0;
    CellSet cells{}; ///< Without its sky.
    bool is_named_otherwise = false;
};

std::optional<Candidate> likeliest_layer(ImportContext& inquiry, const CellSet& feet,
                                         const std::vector<const MapItem*>& skies) {
    std::vector<Candidate> all(skies.size());
    inquiry.for_each([&](const MapItem& seen, const Verdict& verdict) {
        if (!is_free(seen, verdict) || &seen == skies[seen.layer])
            return;
        all[seen.layer].layer = seen.layer;
        all[seen.layer].cells.add(seen);
        all[seen.layer].is_named_otherwise |= !verdict.is_open();
    });
    std::optional<Candidate> best;
    double most = 0;
    for (Candidate& each : all) {
        each.cells.seal();
        const bool is_values =
            inquiry.inventory.layers[each.layer].sort == maps::MapLayer::Sort::values;
        const double trust = each.is_named_otherwise ? 0.1 : is_values ? 10 : 1;
        if (const double worth = trust * static_cast<double>(1 + worth_as_ground(each.cells, feet));
            each.cells.size() > 0 && worth >= most) {
            most = worth;
            best = std::move(each);
        }
    }
    return best;
}

std::size_t columns_of(const CellSet& cells) {
    std::set<int> columns;
    for (const level::Cell cell : cells.cells())
        columns.insert(cell.column);
    return columns.size();
}

/// A crate or a few platforms have names, and the ground under them has none.
bool is_missed(const Candidate& candidate, const CellSet& named, const CellSet& feet) {
    const CellSet& cells = candidate.cells;
    const auto standing_on = [&](const CellSet& floor) {
        return std::ranges::count_if(feet.cells(), [&](level::Cell foot) {
            return !cells.has(foot) && floor.has({foot.column, foot.row + 1});
        });
    };
    if (standing_on(named) == 0 && standing_on(cells) >= 2)
        return true;
    const bool lies_lower = cells.cells().back().row > named.cells().back().row;
    return !candidate.is_named_otherwise && cells.count_in(named) * 2 < cells.size() &&
           columns_of(named) * (lies_lower ? 3 : 6) < columns_of(cells) * 2;
}

} // namespace

void find_unnamed_ground(ImportContext& inquiry, const std::vector<CellSet>& layers) {
    const std::vector<const MapItem*> skies = skies_of(inquiry, layers);
    const CellSet feet = cells_where(inquiry, [](const MapItem& seen, const Verdict& verdict) {
        return seen.is_object && verdict.word != "air" && !verdict.is_floor();
    });
    const std::optional<Candidate> best = likeliest_layer(inquiry, feet, skies);
    const auto is_wanted = [&] {
        const CellSet named = named_ground(inquiry);
        return named.size() == 0 || (best && is_missed(*best, named, feet));
    };
    if (is_wanted())
        take_bare_shapes(inquiry);
    const std::size_t chosen = best && is_wanted() ? best->layer : SIZE_MAX;
    inquiry.for_each([&](const MapItem& seen, Verdict& verdict) {
        if (seen.layer == chosen && is_free(seen, verdict))
            verdict =
                for_its_layer(seen, Sense::ground, "solid",
                              tr("no name says what the ground is, and this looks most like it"));
        if (&seen == skies[seen.layer] && verdict.basis == Basis::layer && verdict.is_floor())
            verdict = {Basis::picture, Sense::front, "air", selector_of(seen),
                       tr("it fills the sky")};
    });
}

} // namespace ledgehop::importer
