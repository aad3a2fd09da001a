#include "importer/ends.hpp"

#include "base/messages.hpp"
#include "importer/cell_set.hpp"
#include "solver/footholds.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ledgehop::importer {
namespace {

using level::Cell;
using solver::FootholdFinder;
using solver::Footholds;

constexpr int most_air_jumps = 3;
constexpr int most_starts_tried = 40;

/// The cells that a platform passes through on its path.
std::set<Cell> platform_cells_of(const level::StageMap& stage, const level::Catalog& catalog) {
    std::set<Cell> platform_cells;
    for (const level::Placement& enemy : stage.enemies()) {
        if (!catalog.at(enemy.kind).is(LH_PLATFORM))
            continue;
        Point from = enemy.cell.box().center();
        platform_cells.insert(enemy.cell);
        for (const level::ParamValue& setting : enemy.settings) {
            for (const Point stop : setting.path) {
                const Point to = enemy.cell.box().center() + stop;
                const int steps = std::clamp(
                    std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) / tile_size, 1, 200);
                for (int step = 1; step <= steps; ++step)
                    platform_cells.insert(
                        level::cell_of({from.x + (to.x - from.x) / steps * step,
                                        from.y + (to.y - from.y) / steps * step}));
                from = to;
            }
        }
    }
    return platform_cells;
}

class EndFinder {
public:
    EndFinder(const maps::MapFile& map, const level::Catalog& catalog, LegendDraft& draft)
        : map_{map}, stage_{map.stage}, catalog_{catalog}, draft_{draft},
          platform_cells_{platform_cells_of(stage_, catalog)},
          goals_{stage_.find(level::tiles::goals)} {
        for (const level::Placement& enemy : stage_.enemies())
            if (catalog.at(enemy.kind).body.harmful)
                level::for_each_cell(stage_, enemy.cell.box().grown(3 * tile_size, tile_size),
                                     [&](Cell cell) { threatened_.insert(cell); });
        for (int column = 0; column < stage_.columns(); ++column)
            for (int row = stage_.rows() - 1; row >= 0; --row)
                if (is_ground({column, row}))
                    places_.push_back({column, row});
        // A place in water or near an enemy is a last resort.
        std::ranges::stable_partition(places_, [&](Cell cell) { return is_safe(cell); });
    }

    void run(const std::function<bool()>& can_be_won) {
        // The solver heads for the goal, and so is far quicker than exploring all of a long map.
        if (stage_.count(level::tile::player) == 1 && !goals_.empty() &&
            !stage_.has(stage_.start().value(), level::tiles::walls) && can_be_won())
            return;
        FootholdFinder finder = finder_with(0);
        const auto [start, reach] = settle_start(finder);
        if (level::has_guardian(stage_, catalog_) || reaches_goal(reach))
            return;
        if (goals_.empty())
            return place_goal(start, widened(start, reach),
                              tr("the map has none, and this is the furthest from the start"));
        if (!reach.is_whole)
            return;
        for (int jumps = 1; jumps <= most_air_jumps && has_feather(); ++jumps)
            if (reaches_goal(finder_with(jumps).from(start)))
                return give_feather(start, jumps, tr("the player needs it to reach the goal"));
        place_goal(start, widened(start, reach),
                   tr("no way was found to the map's own goal, so here is another"));
    }

private:
    [[nodiscard]] bool is_ground(Cell cell) const {
        return !stage_.has(cell,
                           level::tiles::terrain | level::tiles::springs | level::tiles::goals) &&
               stage_.has({cell.column, cell.row + 1}, level::tiles::ground);
    }

    [[nodiscard]] bool is_safe(Cell cell) const {
        const auto is_bad = [&](Cell other) { return stage_.has(other, level::tiles::hazards); };
        return stage_.at(cell).empty() && cell.row > 0 && !threatened_.contains(cell) &&
               std::ranges::none_of(level::neighbours_of(cell), is_bad);
    }

    [[nodiscard]] bool has_feather() const { return catalog_.index_of("feather").has_value(); }

    [[nodiscard]] FootholdFinder finder_with(int air_jumps) const {
        level::Tuning tuning;
        tuning.player.options.air_jumps = air_jumps;
        return {stage_, tuning, platform_cells_};
    }

    [[nodiscard]] bool reaches_goal(const Footholds& reach) const {
        return std::ranges::any_of(goals_, [&](Cell goal) { return reach.touched.contains(goal); });
    }

    void put(const std::string& word, Cell cell, const std::string& reason) {
        const maps::CellNames& names = map_.name_of;
        draft_.add({{word, fmt::format("{{ cell = [{}, {}] }}", names.first_column + cell.column,
                                       names.first_row + cell.row)},
                    names(cell),
                    reason,
                    0,
                    true});
    }

    std::pair<Cell, Footholds> settle_start(FootholdFinder& finder) {
        std::vector<Cell> markers = stage_.find(level::tile::player);
        std::ranges::stable_sort(markers, {}, &Cell::column);
        if (!markers.empty() && !stage_.has(markers.front(), level::tiles::walls)) {
            Footholds reach = finder.from(markers.front());
            // A device may save a player who seems to have nowhere to stand.
            if (!reach.ticks_to.empty() ||
                level::places_any(stage_, catalog_, level::opens_ways | LH_SOLID | LH_PLATFORM)) {
                if (markers.size() > 1)
                    put("player", markers.front(),
                        tr("the leftmost of the map's {} starts", markers.size()));
                return {markers.front(), std::move(reach)};
            }
        }
        if (places_.empty())
            throw base::FileError{map_.problems.file(), "",
                                  tr("has no ground to stand on, as far as its names and its shape "
                                     "tell; say in a legend what is solid")};
        if (markers.empty()) {
            auto found = find_start(finder);
            put("player", found.first,
                tr("the map has no start, and much of it can be reached from here"));
            return found;
        }
        const Cell nearest = *std::ranges::min_element(
            places_, {}, [&](Cell cell) { return cells_between(cell, markers.front()); });
        put("player", nearest,
            tr("the map's own start, at {}, is in a wall or over a drop",
               map_.name_of(markers.front())));
        return {nearest, finder.from(nearest)};
    }

    /// Prefers the leftmost place, or the furthest from the goal, unless another reaches much more.
    std::pair<Cell, Footholds> find_start(FootholdFinder& finder) {
        std::vector<Cell> places = places_;
        if (!goals_.empty())
            std::ranges::stable_sort(places, {}, [&](Cell cell) {
                return std::pair{!is_safe(cell), -cells_between(cell, goals_.front())};
            });
        const auto score = [&](const Footholds& reach) {
            return reach.ticks_to.size() + 5 * reach.touched.size() +
                   (reaches_goal(reach) ? 100'000'000 : 0);
        };
        std::optional<std::pair<Cell, Footholds>> best;
        std::set<Cell> covered;
        for (int tries = 0; const Cell place : places) {
            if (covered.contains(place))
                continue;
            if (best &&
                (++tries == most_starts_tried || finder.is_spent() || reaches_goal(best->second)))
                break;
            Footholds reach = finder.from(place);
            for (const auto& [cell, ticks] : reach.ticks_to)
                covered.insert(cell);
            if (!best || score(reach) * 4 > score(best->second) * 5)
                best = {place, std::move(reach)};
        }
        return std::move(best).value();
    }

    /// Adds an air jump if that opens up much more of the map, which was then probably drawn for a
    /// hero who jumps higher.
    Footholds widened(Cell start, const Footholds& reach) {
        if (!reach.is_whole || reach.ticks_to.size() * 3 > places_.size() || !has_feather())
            return reach;
        Footholds wider = finder_with(1).from(start);
        if (wider.ticks_to.size() < 2 * reach.ticks_to.size() + 4)
            return reach;
        give_feather(start, 1, tr("without it the player reaches little of the map"));
        return wider;
    }

    void give_feather(Cell start, int jumps, const std::string& reason) {
        put(fmt::format("feather jumps={}", jumps), start, reason);
    }

    /// Chooses a cell that is far from the start, both in ticks and in a straight line.
    void place_goal(Cell start, const Footholds& reach, const std::string& reason) {
        constexpr int ticks_for_a_cell = 8;
        std::tuple<bool, bool, int, Cell> best{false, false, -1, start};
        for (const auto& [cell, ticks] : reach.ticks_to)
            if (const int away = cells_between(start, cell); is_ground(cell))
                best = std::max(best, {away > 0, away > 3 && stage_.at(cell).empty(),
                                       ticks / 2 + away * ticks_for_a_cell, cell});
        put("goal", std::get<Cell>(best), reason);
    }

    const maps::MapFile& map_;
    const level::StageMap& stage_;
    const level::Catalog& catalog_;
    LegendDraft& draft_;
    std::set<Cell> platform_cells_;
    std::vector<Cell> goals_;
    std::set<Cell> threatened_;
    std::vector<Cell> places_; ///< Cells to stand in: safe cells first, then from left to right.
};

} // namespace

void guess_ends(const maps::MapFile& map, const level::Catalog& catalog,
                const std::function<bool()>& can_be_won, LegendDraft& draft) {
    EndFinder{map, catalog, draft}.run(can_be_won);
}

} // namespace ledgehop::importer
