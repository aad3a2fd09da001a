#include "solver/explorer.hpp"

#include "sim/step.hpp"
#include "solver/legs.hpp"

#include <array>

namespace ledgehop::solver {
namespace {

/// Each is tried until it runs out of states, memory or its share of the time.
constexpr std::array<Grain, 3> grains{
    {{coarsest_ticks, 8, 90, 30'000'000}, {2, 4, 60, 8'000'000}, {1, 2, 42, 8'000'000}}};
/// Four screens. On a stage up to this size, each grain gets only so much work after it last got
/// any nearer, so that one which cannot be won has its answer within two seconds.
constexpr int small_stage_cells = 4 * 30 * 17;

Clock::duration share_of_time(Clock::time_point deadline, int percent) {
    return (deadline - Clock::now()) / 100 * percent;
}

sim::World populated_world(const sim::Rules& rules) {
    sim::World world = sim::empty_world(*rules.level);
    sim::populate(world, rules);
    return world;
}

} // namespace

Explorer::Explorer(const sim::Rules& rules, Clock::time_point deadline)
    : rules_{rules}, start_{populated_world(rules)},
      heuristic_{*rules.level, find_aids(rules, start_, Clock::now() + share_of_time(deadline, 10)),
                 share_of_time(deadline, 50)},
      reached_{rules.level->stage} {}

Result Explorer::find_route(Limits limits, bool is_hopeless,
                            const std::function<void(const Status&)>& on_progress) {
    const level::StageMap& stage = rules_.level->stage;
    const bool is_small = stage.columns() * stage.rows() <= small_stage_cells;
    const bool is_hasty = (is_small || is_hopeless) && !limits.is_thorough;

    Result result{std::nullopt, {.furthest = heuristic_.cell_of(start_)}};
    const auto expedition = [&](Grain grain, int percent_of_time) {
        const Clock::time_point until =
            Clock::now() + share_of_time(limits.deadline, percent_of_time);
        return Expedition{rules_, heuristic_, grain, until, result.status, reached_, on_progress};
    };
    if (!is_small && !is_hopeless)
        result.solution = solve_by_legs(expedition(grains.front(), 30), start_);
    for (const Grain& grain : grains) {
        if (result.solution)
            break;
        result.solution =
            search(expedition(grain, &grain == &grains.back() ? 100 : 65), start_,
                   {.patience = is_hasty ? grain.patience : Aim::endless, .explores = is_hopeless});
    }
    return result;
}

Result solve(const sim::Rules& rules, Limits limits,
             const std::function<void(const Status&)>& on_progress) {
    return Explorer{rules, limits.deadline}.find_route(limits, false, on_progress);
}

} // namespace ledgehop::solver
