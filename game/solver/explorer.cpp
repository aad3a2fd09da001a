#include "solver/explorer.hpp"

#include "host/worker/tick_loop.hpp"
#include "solver/legs.hpp"

#include <algorithm>
#include <array>

namespace ledgehop::solver {
namespace {

/// Each is tried until it runs out of states, memory or its share of the time.
constexpr std::array grains{coarse_grain, medium_grain, fine_grain};

/// Up to four screens. There each grain gets only so much work after it last got any nearer, so
/// that a stage which cannot be won has its answer within two seconds.
bool is_small(const level::StageMap& stage) {
    return stage.columns() * stage.rows() <= 4 * 30 * 17;
}

void ignore_progress(const Status& /*status*/) {}

} // namespace

Explorer::Explorer(const sim::Rules& rules, Clock::time_point deadline)
    : rules_{rules}, deadline_{deadline}, start_{host::start_world(rules)},
      heuristic_{*rules.level, find_aids(rules, start_, Clock::now() + share_of_time(deadline, 10)),
                 share_of_time(deadline, 50)},
      reached_{rules.level->stage}, stepper_{rules, deadline} {}

Result Explorer::try_each_grain(const sim::World& world, Clock::time_point deadline,
                                std::int64_t least_patience, bool is_hopeless,
                                const std::function<void(const Status&)>& on_progress) {
    heuristic_.aim_at({});
    Result result{std::nullopt, {.furthest = heuristic_.cell_of(world)}};
    const auto expedition = [&](Grain grain, int percent_of_time) {
        const Clock::time_point until = Clock::now() + share_of_time(deadline, percent_of_time);
        return SearchContext{rules_,        heuristic_, grain,      until,
                             result.status, reached_,   on_progress};
    };
    if (!is_small(level().stage) && !is_hopeless)
        result.solution = solve_by_legs(expedition(grains.front(), 50), world);
    for (const Grain& grain : grains) {
        if (result.solution)
            break;
        result.solution =
            search(expedition(grain, &grain == &grains.back() ? 100 : 65), world,
                   {.patience = std::max(grain.patience, least_patience), .explores = is_hopeless});
    }
    return result;
}

Result Explorer::find_route(Limits limits, bool is_hopeless,
                            const std::function<void(const Status&)>& on_progress) {
    const bool is_hasty = (is_small(level().stage) || is_hopeless) && !limits.is_thorough;
    Result result = try_each_grain(start_, limits.deadline, is_hasty ? 0 : Aim::endless,
                                   is_hopeless, on_progress);
    first_work_ = result.status.work;
    return result;
}

std::optional<sim::InputTrack> Explorer::win_from(const sim::World& world) {
    Result result = try_each_grain(world, deadline_, first_work_, false, ignore_progress);
    searching_work_ += result.status.work;
    if (!result.solution && Clock::now() >= deadline_)
        throw OutOfTime{};
    return std::move(result.solution);
}

std::optional<sim::InputTrack> Explorer::seek(const sim::World& world,
                                              const std::vector<level::Cell>& cells, Grain grain,
                                              const Aim& aim) {
    heuristic_.aim_at(cells);
    Status status{.furthest = heuristic_.cell_of(world)};
    std::optional<sim::InputTrack> keys = search(
        {rules_, heuristic_, grain, deadline_, status, reached_, ignore_progress}, world, aim);
    searching_work_ += status.work;
    if (!keys && Clock::now() >= deadline_)
        throw OutOfTime{};
    return keys;
}

bool Explorer::step(sim::World& world, Input keys) {
    if (stepper_.is_out_of_time())
        throw OutOfTime{};
    stepper_.step(world, keys);
    return world.deaths == 0;
}

bool Explorer::stands_within(const sim::World& world, std::int64_t tiles,
                             const std::vector<level::Cell>& cells) {
    heuristic_.aim_at(cells);
    return heuristic_.stands_within(world, tiles);
}

Result solve(const sim::Rules& rules, Limits limits,
             const std::function<void(const Status&)>& on_progress) {
    return Explorer{rules, limits.deadline}.find_route(limits, false, on_progress);
}

} // namespace ledgehop::solver
