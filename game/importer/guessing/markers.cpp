#include "importer/guessing/markers.hpp"

#include "base/messages.hpp"
#include "importer/cell_set.hpp"

#include <algorithm>

namespace ledgehop::importer {
namespace {

using maps::MapItem;
using Basis = Verdict::Basis;

void drop(Verdict& verdict, std::string reason) {
    verdict.word = "air";
    verdict.sense = Sense::scenery;
    verdict.reason = std::move(reason);
}

/// A layer of spawns has the enemies' too.
void demote(const MapItem& seen, Verdict& verdict) {
    if (verdict.basis == Basis::layer && verdict.sense == Sense::spawn && !seen.info.names.empty())
        verdict = {Basis::own,
                   Sense::word,
                   "walker",
                   {.name = seen.info.names.front()},
                   tr("it spawns, and is not the player")};
    else
        drop(verdict, tr("something else is more likely the start"));
}

/// Returns its cell.
std::optional<level::Cell> choose_start(ImportContext& inquiry) {
    const auto strength = [](const Verdict& verdict) {
        return std::pair{verdict.basis, verdict.sense != Sense::spawn};
    };
    std::vector<std::pair<const MapItem*, Verdict*>> markers;
    inquiry.for_each([&](const MapItem& seen, Verdict& verdict) {
        if (verdict.word == "player")
            markers.emplace_back(&seen, &verdict);
    });
    if (markers.empty())
        return std::nullopt;
    const auto [start, chosen] = *std::ranges::max_element(
        markers, {}, [&](const auto& each) { return strength(*each.second); });
    for (const auto& [seen, verdict] : markers) {
        if (verdict == chosen || chosen->basis == Basis::given)
            continue;
        if (strength(*verdict) < strength(*chosen))
            demote(*seen, *verdict);
        else if (!start->info.object.empty())
            chosen->selector = selector_of(*start);
        else if (markers.size() == 2 && !seen->is_object && verdict->basis == Basis::layer)
            *verdict = {Basis::own, Sense::word, "goal", selector_of(*seen),
                        tr("the other tile in the start's layer")};
    }
    if (chosen->selector.object)
        chosen->reason = tr("the first of the markers that could be the start");
    return start->cells.front();
}

/// Of several doors, one that leads to another map; and of those, the furthest from the start.
void choose_door(ImportContext& inquiry, std::optional<level::Cell> start) {
    bool has_goal = false;
    std::vector<std::pair<const MapItem*, Verdict*>> doors;
    inquiry.for_each([&](const MapItem& seen, Verdict& verdict) {
        has_goal = has_goal || verdict.word == "goal";
        if (verdict.sense == Sense::door) {
            doors.emplace_back(&seen, &verdict);
            verdict.reason = tr("a door that leads nowhere here");
        }
    });
    if (has_goal || doors.empty())
        return;
    const auto rank = [&](const auto& door) {
        const level::Cell cell = door.first->cells.front();
        const level::Cell from = start.value_or(level::Cell{-100'000'000, cell.row});
        return std::pair{way_out_of(door.first->info) != nullptr, cells_between(cell, from)};
    };
    const auto& best = *std::ranges::max_element(doors, {}, rank);
    // LDtk's levels join at their edges, so a door in one is as likely to be within it.
    if (!rank(best).first && inquiry.inventory.format == maps::MapFormat::ldtk)
        return;
    *best.second = {Basis::own, Sense::word, "goal", selector_of(*best.first),
                    rank(best).first ? tr("it leads to another map")
                                     : tr("there is no other goal, and this is a door")};
}

/// Some games call the end of a level its checkpoint. One that is only half way is no end.
void promote_lone_checkpoint(ImportContext& inquiry, level::Cell start) {
    std::size_t ends = 0;
    Verdict* checkpoint = nullptr;
    const std::int64_t width = inquiry.inventory.header.bounds.value_or(maps::CellBox{}).columns;
    inquiry.for_each([&](const MapItem& seen, Verdict& verdict) {
        ends += verdict.word == "goal" || verdict.word == "checkpoint" ? seen.cells.size() : 0;
        if (verdict.word == "checkpoint" && verdict.basis != Basis::given &&
            std::int64_t{cells_between(seen.cells.front(), start)} * 10 >= width * 6)
            checkpoint = &verdict;
    });
    if (ends == 1 && checkpoint != nullptr && inquiry.inventory.format == maps::MapFormat::tiled) {
        checkpoint->word = "goal";
        checkpoint->reason = tr("the map has one checkpoint, far from its start, and no goal");
    }
}

/// The HUD has room for only a few gems.
void make_coins_of_many_gems(ImportContext& inquiry) {
    constexpr std::size_t most_gems = 5;
    std::size_t gems = 0;
    inquiry.for_each([&](const MapItem& seen, const Verdict& verdict) {
        gems += verdict.word == "gem" ? seen.cells.size() : 0;
    });
    inquiry.for_each([&](const MapItem& /*seen*/, Verdict& verdict) {
        if (gems > most_gems && verdict.word == "gem" && !verdict.is_our_kind)
            verdict.word = "coin";
    });
}

} // namespace

void judge_markers(ImportContext& inquiry) {
    const std::optional<maps::CellBox>& bounds = inquiry.inventory.header.bounds;
    inquiry.for_each([&](const MapItem& seen, Verdict& verdict) {
        if (!bounds || !seen.is_object || verdict.basis == Basis::given || verdict.word == "air")
            return;
        const auto columns = static_cast<double>(bounds->columns);
        const auto rows = static_cast<double>(bounds->rows);
        const bool covers_all = !seen.info.has_shapes && verdict.word != "water" &&
                                seen.size.x >= 0.95 * columns && seen.size.y >= 0.95 * rows;
        const bool is_outside = seen.corner.x >= columns || seen.corner.y > rows ||
                                (seen.corner.y == rows && seen.size.y > 0) ||
                                seen.corner.x + seen.size.x < 0 || seen.corner.y + seen.size.y < 0;
        if (covers_all || is_outside) {
            verdict.selector = selector_of(seen);
            drop(verdict, covers_all ? tr("it covers the whole map") : tr("it is outside the map"));
        }
    });
    const std::optional<level::Cell> start = choose_start(inquiry);
    choose_door(inquiry, start);
    if (start)
        promote_lone_checkpoint(inquiry, *start);
    make_coins_of_many_gems(inquiry);
}

} // namespace ledgehop::importer
