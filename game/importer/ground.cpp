#include "importer/ground.hpp"

#include "base/messages.hpp"
#include "importer/cell_set.hpp"

namespace ledgehop::importer {
namespace {

using formats::Sighting;
using Basis = Verdict::Basis;

template <class Test>
CellSet cells_where(Inquiry& inquiry, Test test) {
    CellSet cells;
    inquiry.for_each([&](const Sighting& seen, const Verdict& verdict) {
        if (test(seen, verdict))
            cells.add(seen);
    });
    cells.seal();
    return cells;
}

Verdict for_its_layer(const Sighting& seen, Sense sense, const char* word, std::string reason) {
    return {Basis::layer, sense, word, {.layer = seen.thing.layer}, std::move(reason)};
}

bool is_ground_by_layer(const Verdict& verdict) {
    return verdict.basis == Basis::layer &&
           (verdict.sense == Sense::ground || verdict.sense == Sense::platform);
}

/// Where tiles say for themselves that they collide, by a flag or by shapes, the rest do not.
void heed_tiles(Inquiry& inquiry) {
    struct Tally {
        std::size_t all = 0;
        std::size_t shaped = 0;
        bool has_flags = false;
    };
    std::vector<Tally> tallies(inquiry.census.layers.size());
    inquiry.for_each([&](const Sighting& seen, Verdict& verdict) {
        if (seen.thing.tile && seen.thing.has_shapes && verdict.is_open())
            verdict = for_its_layer(seen, Sense::ground, "solid", "");
        Tally& tally = tallies[seen.layer];
        tally.all += seen.cells.size();
        tally.shaped +=
            seen.thing.tile && seen.thing.has_shapes && verdict.is_floor() ? seen.cells.size() : 0;
        tally.has_flags |= verdict.selector.property && verdict.sense == Sense::collision;
    });
    inquiry.for_each([&](const Sighting& seen, Verdict& verdict) {
        if (const Tally& tally = tallies[seen.layer];
            is_ground_by_layer(verdict) && !seen.thing.has_shapes &&
            (tally.has_flags || tally.shaped * 10 >= tally.all * 6))
            verdict = for_its_layer(seen, Sense::scenery, "air",
                                    tr("its other tiles say that they collide, and these do not"));
    });
}

/// A layer of ground is only a picture if a layer for collisions covers it.
void heed_collision_layers(Inquiry& inquiry, const std::vector<CellSet>& layers) {
    const CellSet blocked = cells_where(inquiry, [&](const Sighting& seen, const Verdict& verdict) {
        return verdict.is_floor() &&
               (seen.is_object ||
                (verdict.basis == Basis::layer && verdict.sense == Sense::collision) ||
                inquiry.layer_of(seen).sort == formats::tiled::Layer::Sort::values);
    });
    std::vector<bool> is_covered;
    is_covered.reserve(layers.size());
    for (const CellSet& cells : layers)
        is_covered.push_back(cells.count_in(blocked) * 2 > cells.size());
    inquiry.for_each([&](const Sighting& seen, Verdict& verdict) {
        if (is_ground_by_layer(verdict) && is_covered[seen.layer] &&
            inquiry.layer_of(seen).sort == formats::tiled::Layer::Sort::tiles)
            verdict =
                for_its_layer(seen, Sense::scenery, "air", tr("another layer has its collisions"));
    });
}

bool has_ground(Inquiry& inquiry) {
    bool found = false;
    inquiry.for_each([&](const Sighting& seen, const Verdict& verdict) {
        // A few crates are no ground.
        const bool is_prop = seen.is_object && seen.thing.tile && verdict.basis != Basis::layer;
        found = found || (verdict.is_floor() && verdict.sense != Sense::word && !is_prop);
    });
    return found;
}

/// In a layer that fills the map, the tile that is most of its upper half is the sky.
const Sighting* sky_of(const Inquiry& inquiry, std::size_t layer, const CellSet& cells) {
    if (!fills(cells, inquiry.census))
        return nullptr;
    const std::int64_t middle = (inquiry.census.header.bounds.value().rows + 1) / 2;
    const Sighting* sky = nullptr;
    std::ptrdiff_t most = 0;
    for (const Sighting& seen : inquiry.census.sightings) {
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

void choose_a_layer(Inquiry& inquiry, const std::vector<const Sighting*>& skies) {
    const auto is_free = [](const Sighting& seen, const Verdict& verdict) {
        return !seen.is_object && verdict.basis <= Basis::layer && verdict.word == "air";
    };
    std::vector<CellSet> layers(skies.size());
    std::vector<bool> is_scenery(skies.size());
    inquiry.for_each([&](const Sighting& seen, const Verdict& verdict) {
        if (is_free(seen, verdict) && &seen != skies[seen.layer])
            layers[seen.layer].add(seen);
        is_scenery[seen.layer] =
            is_scenery[seen.layer] || (is_free(seen, verdict) && !verdict.is_open());
    });
    const CellSet feet = cells_where(inquiry, [](const Sighting& seen, const Verdict& verdict) {
        return seen.is_object && verdict.word != "air";
    });
    std::pair<double, std::size_t> best{0, SIZE_MAX};
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        layers[layer].seal();
        const bool is_values =
            inquiry.census.layers[layer].sort == formats::tiled::Layer::Sort::values;
        const double trust = is_scenery[layer] ? 0.1 : is_values ? 10 : 1;
        if (layers[layer].size() > 0)
            best = std::max(
                best,
                {trust * static_cast<double>(1 + worth_as_ground(layers[layer], feet)), layer});
    }
    inquiry.for_each([&](const Sighting& seen, Verdict& verdict) {
        if (seen.layer == best.second && is_free(seen, verdict))
            verdict =
                for_its_layer(seen, Sense::ground, "solid",
                              tr("no name says what the ground is, and this looks most like it"));
    });
}

void take_bare_shapes(Inquiry& inquiry) {
    inquiry.for_each([&](const Sighting& seen, Verdict& verdict) {
        if (verdict.is_open() && seen.is_object && !seen.thing.tile && seen.thing.names.empty() &&
            seen.thing.properties.empty() && std::max(seen.size.x, seen.size.y) >= 1)
            verdict =
                for_its_layer(seen, Sense::collision, "solid",
                              tr("no name says what the ground is, and these are bare shapes"));
    });
}

void settle_platforms(Inquiry& inquiry) {
    const auto count = [&](bool of_platforms) {
        return cells_where(inquiry,
                           [&](const Sighting& /*seen*/, const Verdict& verdict) {
                               return verdict.word == "solid" &&
                                      (verdict.sense == Sense::platform) == of_platforms;
                           })
            .size();
    };
    if (count(false) * 4 < count(true))
        return;
    inquiry.for_each([](const Sighting& /*seen*/, Verdict& verdict) {
        if (verdict.sense == Sense::platform)
            verdict.word = "platform";
    });
}

void follow_shapes(Inquiry& inquiry) {
    const std::optional<formats::tiled::CellBox>& bounds = inquiry.census.header.bounds;
    inquiry.for_each([&](const Sighting& seen, Verdict& verdict) {
        if (verdict.basis == Basis::given || !verdict.is_floor())
            return;
        const auto width = static_cast<double>(bounds ? bounds->columns : 0);
        if (bounds && seen.is_line && seen.size.x < 0.25 &&
            (seen.corner.x < 0.25 || seen.corner.x > width - 0.25)) {
            verdict = {Basis::own, Sense::scenery, "air", selector_of(seen),
                       tr("the map's sides are walls already")};
        } else if (seen.thing.has_shapes && (verdict.word == "solid" || verdict.word == "slope" ||
                                             (verdict.word == "platform" && seen.is_line))) {
            verdict.word = "solid";
            verdict.selector.shapes = true;
            verdict.reason = tr("as slopes, platforms and blocks, by its shapes");
        }
    });
}

std::vector<const Sighting*> skies_of(const Inquiry& inquiry, const std::vector<CellSet>& layers) {
    std::vector<const Sighting*> skies;
    for (std::size_t layer = 0; layer < layers.size(); ++layer)
        skies.push_back(sky_of(inquiry, layer, layers[layer]));
    return skies;
}

} // namespace

void judge_ground(Inquiry& inquiry) {
    const std::vector<CellSet> layers = tiles_by_layer(inquiry.census);
    const std::vector<const Sighting*> skies = skies_of(inquiry, layers);
    heed_tiles(inquiry);
    heed_collision_layers(inquiry, layers);
    if (!has_ground(inquiry))
        take_bare_shapes(inquiry);
    if (!has_ground(inquiry))
        choose_a_layer(inquiry, skies);
    inquiry.for_each([&](const Sighting& seen, Verdict& verdict) {
        if (&seen == skies[seen.layer] && verdict.basis == Basis::layer && verdict.is_floor())
            verdict = {Basis::picture, Sense::front, "air", selector_of(seen),
                       tr("it fills the sky")};
    });
    settle_platforms(inquiry);
    follow_shapes(inquiry);
}

} // namespace ledgehop::importer
