#include "solver/search/target.hpp"

#include "sim/step.hpp"
#include "solver/search/culling.hpp"

#include <algorithm>

namespace ledgehop::solver {
namespace {

struct PlacedGuardian {
    Id id = 0;
    level::Cell cell;
    bool is_boss = false;
    std::optional<std::string> exit; ///< Unset if trying the guardian did not clear the stage.
};

/// Holds the keys, after a moment in which a device can offer its action.
std::optional<std::string> exit_taken_at(const sim::Rules& rules, sim::World world,
                                         level::Cell cell, Input keys) {
    constexpr int ticks_before_keys = 3;
    constexpr int longest_departure = 90; // ticks
    world.player().restart(physics::player_at(cell), sim::Hero::Status::playing);
    const Rect around = cell.box().grown(2 * tile_size, 2 * tile_size);
    sim::TickReport report;
    for (int tick = 0; tick < longest_departure; ++tick) {
        sim::step(world, tick < ticks_before_keys ? Input{} : keys, rules, report);
        if (world.outcome == sim::Outcome::cleared)
            return world.exit;
        // A player who falls away could land in another exit.
        if (world.deaths > 0 ||
            !(world.player().is_held() || world.player().body.box.overlaps(around)))
            break;
    }
    return std::nullopt;
}

std::optional<std::string> exit_of(const level::Placement& guardian, const sim::Rules& rules,
                                   const sim::World& start) {
    const level::Cell cell = guardian.cell;
    const level::Catalog& catalog = rules.level->catalog;
    const sim::World world = culled_to(cell.box(), margins.front(), start, *rules.level);
    if (const level::KindInfo& kind = catalog.at(guardian.kind); level::is_boss(kind)) {
        const level::Cell above{cell.column,
                                level::tile_of(level::starting_body(guardian, kind).box.y) - 1};
        const bool falls_to_a_stomp = kind.body.stompable && kind.body.health == 1;
        return falls_to_a_stomp && rules.level->stage.contains(above)
                   ? exit_taken_at(rules, world, above, {})
                   : std::nullopt;
    }
    for (const Input keys : {Input{.action = true}, Input{.up = true}, Input{.down = true}})
        if (std::optional<std::string> exit = exit_taken_at(rules, world, cell, keys))
            return exit;
    return std::nullopt;
}

std::vector<PlacedGuardian> try_guardians(const sim::Rules& rules, const sim::World& start,
                                          Clock::time_point deadline) {
    const level::Level& level = *rules.level;
    std::vector<PlacedGuardian> guardians;
    Id id = 0;
    for (const level::Placement& enemy : level.stage.enemies())
        if (++id; level::is_guardian(enemy, level.catalog))
            guardians.push_back(
                {id, enemy.cell, level::is_boss(level.catalog.at(enemy.kind)),
                 Clock::now() < deadline ? exit_of(enemy, rules, start) : std::nullopt});
    return guardians;
}

template <class Test>
void aim_at_guardians(Target& target, const std::vector<PlacedGuardian>& guardians,
                      Test is_wanted) {
    for (const PlacedGuardian& guardian : guardians) {
        if (is_wanted(guardian)) {
            target.cells.push_back(guardian.cell);
            target.has_bosses = target.has_bosses || guardian.is_boss || !guardian.exit;
        } else {
            target.ignored.insert(guardian.id);
        }
    }
}

} // namespace

bool Target::is_won(const sim::World& world) const {
    return world.outcome == sim::Outcome::cleared &&
           (exit ? world.exit == *exit : !refused.contains(world.exit));
}

Target find_target(const sim::Rules& rules, const sim::World& start, const std::string& exit,
                   Clock::time_point deadline) {
    const std::vector<PlacedGuardian> guardians = try_guardians(rules, start, deadline);
    const auto leads_there = [&](const PlacedGuardian& it) { return it.exit == exit; };
    const auto is_unknown = [](const PlacedGuardian& it) { return !it.exit; };
    const auto may_have_more = [](const PlacedGuardian& it) { return it.is_boss || !it.exit; };
    const auto is_unbeaten_boss = [](const PlacedGuardian& it) { return it.is_boss && !it.exit; };
    const auto has = [&](const auto& test) { return std::ranges::any_of(guardians, test); };

    Target target;
    for (const PlacedGuardian& guardian : guardians)
        if (guardian.exit && !guardian.exit->empty())
            target.seen.insert(*guardian.exit);
    target.are_all_seen = !has(may_have_more);
    if (exit.empty())
        target.cells = rules.level->stage.find(level::tiles::goals);

    if (!target.cells.empty() || has(leads_there)) {
        target.exit = exit;
        aim_at_guardians(target, guardians, [&](const PlacedGuardian& it) {
            return leads_there(it) || (exit.empty() && is_unbeaten_boss(it));
        });
    } else if (!exit.empty()) {
        target.exit = exit;
        aim_at_guardians(target, guardians, [&](const PlacedGuardian& it) {
            return target.are_all_seen || may_have_more(it);
        });
    } else if (has(is_unbeaten_boss)) {
        target.refused = target.seen;
        target.may_be_ordinary = true;
        aim_at_guardians(target, guardians, is_unbeaten_boss);
    } else {
        target.may_be_ordinary = has(is_unknown);
        aim_at_guardians(target, guardians, [](const PlacedGuardian& /*any*/) { return true; });
    }
    return target;
}

} // namespace ledgehop::solver
