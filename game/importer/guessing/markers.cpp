#include "base/messages.hpp"
#include "importer/cell_set.hpp"
#include "importer/guessing/passes.hpp"

#include <algorithm>

namespace ledgehop::importer {
namespace {

using maps::MapItem;
using Basis = Classification::Basis;

void drop(Classification& result, std::string reason) {
    result.word = "air";
    result.category = Category::scenery;
    result.reason = std::move(reason);
}

/// A layer of spawns has the enemies' too.
void demote(const MapItem& item, Classification& result) {
    if (result.basis == Basis::layer && result.category == Category::spawn &&
        !item.info.names.empty())
        result = {Basis::own,
                  Category::word,
                  "walker",
                  {.name = item.info.names.front()},
                  tr("it spawns, and is not the player")};
    else
        drop(result, tr("something else is more likely the start"));
}

/// Returns the start's cell.
std::optional<level::Cell> choose_start(ImportContext& context) {
    const auto strength = [](const Classification& result) {
        return std::pair{result.basis, result.category != Category::spawn};
    };
    std::vector<std::pair<const MapItem*, Classification*>> markers;
    context.for_each([&](const MapItem& item, Classification& result) {
        if (result.word == "player")
            markers.emplace_back(&item, &result);
    });
    if (markers.empty())
        return std::nullopt;
    const auto [start, chosen] = *std::ranges::max_element(
        markers, {}, [&](const auto& each) { return strength(*each.second); });
    for (const auto& [item, result] : markers) {
        if (result == chosen || chosen->basis == Basis::given)
            continue;
        if (strength(*result) < strength(*chosen))
            demote(*item, *result);
        else if (!start->info.object.empty())
            chosen->selector = selector_of(*start);
        else if (markers.size() == 2 && !item->is_object && result->basis == Basis::layer)
            *result = {Basis::own, Category::word, "goal", selector_of(*item),
                       tr("the other tile in the start's layer")};
    }
    if (chosen->selector.object)
        chosen->reason = tr("the first of the markers that could be the start");
    return start->cells.front();
}

/// Makes a door the goal. Doors to another map come first, and then the furthest from the start.
void choose_door(ImportContext& context, std::optional<level::Cell> start) {
    bool has_goal = false;
    std::vector<std::pair<const MapItem*, Classification*>> doors;
    context.for_each([&](const MapItem& item, Classification& result) {
        has_goal = has_goal || result.word == "goal";
        if (result.category == Category::door) {
            doors.emplace_back(&item, &result);
            result.reason = tr("a door that leads nowhere here");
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
    // LDtk's levels join at their edges, so a door is as likely to lead within its level.
    if (!rank(best).first && context.inventory.format == maps::MapFormat::ldtk)
        return;
    *best.second = {Basis::own, Category::word, "goal", selector_of(*best.first),
                    rank(best).first ? tr("it leads to another map")
                                     : tr("there is no other goal, and this is a door")};
}

/// Some games call the end of a level its checkpoint. A checkpoint half way along is no end.
void promote_lone_checkpoint(ImportContext& context, level::Cell start) {
    std::size_t ends = 0;
    Classification* checkpoint = nullptr;
    const std::int64_t width = context.inventory.header.bounds.value_or(maps::CellBox{}).columns;
    context.for_each([&](const MapItem& item, Classification& result) {
        ends += result.word == "goal" || result.word == "checkpoint" ? item.cells.size() : 0;
        if (result.word == "checkpoint" && result.basis != Basis::given &&
            std::int64_t{cells_between(item.cells.front(), start)} * 10 >= width * 6)
            checkpoint = &result;
    });
    if (ends == 1 && checkpoint != nullptr && context.inventory.format == maps::MapFormat::tiled) {
        checkpoint->word = "goal";
        checkpoint->reason = tr("the map has one checkpoint, far from its start, and no goal");
    }
}

/// The HUD has room for only a few gems.
void make_coins_of_many_gems(ImportContext& context) {
    constexpr std::size_t most_gems = 5;
    std::size_t gems = 0;
    context.for_each([&](const MapItem& item, const Classification& result) {
        gems += result.word == "gem" ? item.cells.size() : 0;
    });
    context.for_each([&](const MapItem& /*seen*/, Classification& result) {
        if (gems > most_gems && result.word == "gem" && !result.is_our_kind)
            result.word = "coin";
    });
}

} // namespace

void classify_markers(ImportContext& context) {
    const std::optional<maps::CellBox>& bounds = context.inventory.header.bounds;
    context.for_each([&](const MapItem& item, Classification& result) {
        if (!bounds || !item.is_object || result.basis == Basis::given || result.word == "air")
            return;
        const auto columns = static_cast<double>(bounds->columns);
        const auto rows = static_cast<double>(bounds->rows);
        const bool covers_all = !item.info.has_shapes && result.word != "water" &&
                                item.size.x >= 0.95 * columns && item.size.y >= 0.95 * rows;
        const bool is_outside = item.corner.x >= columns || item.corner.y > rows ||
                                (item.corner.y == rows && item.size.y > 0) ||
                                item.corner.x + item.size.x < 0 || item.corner.y + item.size.y < 0;
        if (covers_all || is_outside) {
            result.selector = selector_of(item);
            drop(result, covers_all ? tr("it covers the whole map") : tr("it is outside the map"));
        }
    });
    const std::optional<level::Cell> start = choose_start(context);
    choose_door(context, start);
    if (start)
        promote_lone_checkpoint(context, *start);
    make_coins_of_many_gems(context);
}

} // namespace ledgehop::importer
