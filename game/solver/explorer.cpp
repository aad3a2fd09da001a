#include "solver/explorer.hpp"

#include "host/worker/tick_loop.hpp"
#include "solver/search/segments.hpp"

#include <algorithm>
#include <array>

namespace ledgehop::solver {
namespace {

/// Each resolution is tried until its states, the memory or its share of the time run out.
constexpr std::array resolutions{coarse_resolution, medium_resolution, fine_resolution};

/// Up to four screens. The search of a small stage gives up when it stalls, so that a stage which
/// cannot be won has its answer within two seconds.
bool is_small(const level::StageMap& stage) {
    return stage.columns() * stage.rows() <= 4 * 30 * 17;
}

void ignore_progress(const Status& /*status*/) {}

} // namespace

Explorer::Explorer(const sim::Rules& rules, Clock::time_point deadline)
    : rules_{rules}, deadline_{deadline}, start_{host::start_world(rules)},
      heuristic_{*rules.level,
                 find_device_hints(rules, start_, Clock::now() + share_of_time(deadline, 10)),
                 share_of_time(deadline, 50)},
      reached_{rules.level->stage}, stepper_{rules, deadline} {}

Result Explorer::try_each_resolution(const sim::World& world, Clock::time_point deadline,
                                     std::int64_t least_stall_limit, bool is_hopeless,
                                     const std::function<void(const Status&)>& on_progress) {
    heuristic_.aim_at({});
    Result result{std::nullopt, {.furthest = heuristic_.cell_of(world)}};
    const auto context = [&](Resolution resolution, int percent_of_time) {
        const Clock::time_point until = Clock::now() + share_of_time(deadline, percent_of_time);
        return SearchContext{rules_,        heuristic_, resolution, until,
                             result.status, reached_,   on_progress};
    };
    if (!is_small(level().stage) && !is_hopeless)
        result.solution = solve_by_segments(context(resolutions.front(), 50), world);
    for (const Resolution& resolution : resolutions) {
        if (result.solution)
            break;
        result.solution =
            search(context(resolution, &resolution == &resolutions.back() ? 100 : 65), world,
                   {.stall_limit = std::max(resolution.stall_limit, least_stall_limit),
                    .explores = is_hopeless});
    }
    return result;
}

Result Explorer::find_route(Limits limits, bool is_hopeless,
                            const std::function<void(const Status&)>& on_progress) {
    const bool gives_up_early = (is_small(level().stage) || is_hopeless) && !limits.is_thorough;
    Result result =
        try_each_resolution(start_, limits.deadline, gives_up_early ? 0 : SearchGoal::endless,
                            is_hopeless, on_progress);
    first_work_ = result.status.work;
    return result;
}

std::optional<sim::InputTrack> Explorer::win_from(const sim::World& world) {
    Result result = try_each_resolution(world, deadline_, first_work_, false, ignore_progress);
    searching_work_ += result.status.work;
    if (!result.solution && Clock::now() >= deadline_)
        throw OutOfTime{};
    return std::move(result.solution);
}

std::optional<sim::InputTrack> Explorer::seek(const sim::World& world,
                                              const std::vector<level::Cell>& cells,
                                              Resolution resolution, const SearchGoal& goal) {
    heuristic_.aim_at(cells);
    Status status{.furthest = heuristic_.cell_of(world)};
    std::optional<sim::InputTrack> keys =
        search({rules_, heuristic_, resolution, deadline_, status, reached_, ignore_progress},
               world, goal);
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
