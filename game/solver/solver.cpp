#include "solver/solver.hpp"

#include "sim/step.hpp"
#include "solver/legs.hpp"
#include "solver/search.hpp"

#include <array>

namespace ledgehop::solver {
namespace {

/// Each is tried until it runs out of states, memory or its share of the time.
constexpr std::array<Grain, 3> grains{
    {{coarsest_ticks, 8, 90, 30'000'000}, {2, 4, 60, 8'000'000}, {1, 2, 42, 8'000'000}}};
/// Four screens. On a stage up to this size, each grain gets only so much work after it last got
/// any nearer, so that one which cannot be won has its answer within two seconds.
constexpr int small_stage_cells = 4 * 30 * 17;

} // namespace

Result solve(const sim::Rules& rules, Limits limits,
             const std::function<void(const Status&)>& on_progress) {
    const auto share_of_time = [&](int percent) {
        return (limits.deadline - Clock::now()) * percent / 100;
    };
    sim::World start = sim::empty_world(*rules.level);
    sim::populate(start, rules);
    Aids aids = find_aids(rules, start, Clock::now() + share_of_time(10));
    const Heuristic heuristic{*rules.level, std::move(aids), share_of_time(50)};
    const level::StageMap& stage = rules.level->stage;
    const bool is_small = stage.columns() * stage.rows() <= small_stage_cells;
    const bool is_hasty = is_small && !limits.is_thorough;

    Result result{std::nullopt, {.furthest = heuristic.cell_of(start)}};
    if (!is_small)
        result.solution =
            solve_by_legs({rules, heuristic, grains.front(), Clock::now() + share_of_time(30),
                           result.status, on_progress},
                          start);
    for (const Grain& grain : grains) {
        if (result.solution)
            break;
        const Clock::time_point until =
            &grain == &grains.back() ? limits.deadline : Clock::now() + share_of_time(65);
        result.solution = search({rules, heuristic, grain, until, result.status, on_progress},
                                 start, {is_hasty ? grain.patience : Aim::endless});
    }
    return result;
}

} // namespace ledgehop::solver
