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

Explorer::Explorer(const sim::Rules& rules, Clock::time_point deadline, const std::string& exit)
    : rules_{rules}, deadline_{deadline}, start_{host::start_world(rules)},
      target_{find_target(rules, start_, exit, Clock::now() + share_of_time(deadline, 10))},
      heuristic_{*rules.level, target_,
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
        return SearchContext{rules_, target_,       heuristic_, resolution,
                             until,  result.status, reached_,   on_progress};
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
    const std::vector<std::string> exits{target_.seen.begin(), target_.seen.end()};
    if (const std::string wanted = target_.exit.value_or("");
        !wanted.empty() && target_.are_all_seen && !target_.seen.contains(wanted) &&
        !limits.is_thorough)
        return {std::nullopt,
                {.furthest = heuristic_.cell_of(start_), .stop_reason = StopReason::no_such_exit},
                exits};
    const bool gives_up_early = (is_small(level().stage) || is_hopeless) && !limits.is_thorough;
    Result result =
        try_each_resolution(start_, limits.deadline, gives_up_early ? 0 : SearchGoal::endless,
                            is_hopeless, on_progress);
    first_work_ = result.status.work;
    if (target_.may_be_ordinary)
        prefer_ordinary_exit(result, limits.deadline, on_progress);
    result.exits = exits;
    return result;
}

void Explorer::prefer_ordinary_exit(Result& result, Clock::time_point deadline,
                                    const std::function<void(const Status&)>& on_progress) {
    if (!result.solution)
        return;
    sim::World end = start_;
    host::run_ticks(
        end, rules_, {*result.solution, result.solution->length()},
        [](const sim::World& /*now*/, const sim::TickReport& /*report*/) { return true; });
    target_.exit = "";
    if (end.exit.empty())
        return;
    Result ordinary = try_each_resolution(start_, Clock::now() + share_of_time(deadline, 50),
                                          first_work_, false, on_progress);
    if (ordinary.solution)
        result = std::move(ordinary);
    else
        target_.exit = end.exit;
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
    std::optional<sim::InputTrack> keys = search(
        {rules_, target_, heuristic_, resolution, deadline_, status, reached_, ignore_progress},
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
    return world.deaths == 0 && !target_.is_missed(world);
}

bool Explorer::stands_within(const sim::World& world, std::int64_t tiles,
                             const std::vector<level::Cell>& cells) {
    heuristic_.aim_at(cells);
    return heuristic_.stands_within(world, tiles);
}

Result solve(const sim::Rules& rules, Limits limits,
             const std::function<void(const Status&)>& on_progress, const std::string& exit) {
    return Explorer{rules, limits.deadline, exit}.find_route(limits, false, on_progress);
}

} // namespace ledgehop::solver
