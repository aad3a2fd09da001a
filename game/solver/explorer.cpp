#include "solver/explorer.hpp"

#include "host/worker/tick_loop.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace ledgehop::solver {
namespace {

/// One search, and the work after which it gives up in the first round if it gets no nearer.
struct Pass {
    Resolution resolution;
    std::int64_t stall_limit;
};

constexpr std::array<Pass, 3> passes{{{coarse_resolution, 20'000'000},
                                      {medium_resolution, 6'000'000},
                                      {fine_resolution, 6'000'000}}};

/// Up to four screens. The search of a small stage gives up when it stalls, so that a stage which
/// cannot be won has its answer within a few seconds.
bool is_small(const level::StageMap& stage) {
    return stage.columns() * stage.rows() <= 4 * 30 * 17;
}

void ignore_progress(const Status& /*status*/) {}

} // namespace

Explorer::Explorer(const sim::Rules& rules, Request request)
    : rules_{rules}, request_{std::move(request)}, start_{host::start_world(rules)},
      target_{find_target(rules, start_, request_.exit,
                          Clock::now() + share_of_time(request_.deadline, 10))},
      heuristic_{
          *rules.level, target_,
          find_device_hints(rules, start_, Clock::now() + share_of_time(request_.deadline, 10)),
          share_of_time(request_.deadline, 50)},
      reached_{rules.level->stage}, stepper_{rules, request_.deadline} {}

Result Explorer::search_in_rounds(const sim::World& world, Clock::time_point deadline,
                                  std::int64_t most_stall_limit, SearchGoal goal,
                                  const std::function<void(const Status&)>& on_progress) {
    Result result{std::nullopt, {.furthest = heuristic_.cell_of(world)}};
    std::uint32_t seed = 0;
    // Without bodies a search has an end, and starting afresh would bring no better luck.
    const int growth_of_a_round = sim::enemy_count(world) > 0 ? 3 : 1000;
    std::vector<Pass> stuck{passes.begin(), passes.end()};
    for (bool is_last_round = false; !stuck.empty() && !is_last_round;) {
        is_last_round = stuck.front().stall_limit >= most_stall_limit;
        for (const auto [resolution, stall_limit] : std::exchange(stuck, {})) {
            goal.stall_limit = stall_limit;
            heuristic_.aim_at({}, seed % 2 == 1 ? Flying::cheap : Flying::costly);
            result.solution = search({rules_, target_, heuristic_, resolution, deadline,
                                      result.status, reached_, on_progress, seed++},
                                     world, goal);
            if (result.solution || Clock::now() >= deadline)
                return result;
            if (result.status.stop_reason == StopReason::stuck)
                stuck.push_back({resolution, stall_limit * growth_of_a_round});
        }
    }
    if (!stuck.empty())
        result.status.stop_reason = StopReason::stuck;
    return result;
}

Result Explorer::find_route(Clock::time_point deadline, bool is_hopeless,
                            std::optional<KnownRoute> known,
                            const std::function<void(const Status&)>& on_progress) {
    const std::vector<std::string> exits{target_.seen.begin(), target_.seen.end()};
    if (const std::string wanted = target_.exit.value_or("");
        !wanted.empty() && target_.are_all_seen && !target_.seen.contains(wanted) &&
        !request_.is_thorough)
        return {std::nullopt,
                {.furthest = heuristic_.cell_of(start_), .stop_reason = StopReason::no_such_exit},
                exits};
    const bool gives_up_early = (is_small(level().stage) || is_hopeless) && !request_.is_thorough;
    Result result;
    if (request_.searches_first && !request_.known_routes.empty()) {
        // A tenth of the time is left for the known routes.
        result =
            search_in_rounds(start_, deadline - share_of_time(deadline, 10), 0, {}, on_progress);
        if (!result.solution)
            known = best_known_route(rules_, request_);
    }
    if (!result.solution) {
        const sim::InputTrack opening = known ? known->keys : sim::InputTrack{};
        result = search_in_rounds(start_, deadline, gives_up_early ? 0 : SearchGoal::endless,
                                  {.explores = is_hopeless, .opening = opening}, on_progress);
        if (known && result.solution == opening)
            result.known_route = known->index;
    }
    first_work_ = result.status.work;
    if (target_.may_be_ordinary)
        prefer_ordinary_exit(result, deadline, on_progress);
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
    Result ordinary = search_in_rounds(start_, Clock::now() + share_of_time(deadline, 50),
                                       first_work_, {}, on_progress);
    if (ordinary.solution)
        result = std::move(ordinary);
    else
        target_.exit = end.exit;
}

std::optional<sim::InputTrack> Explorer::win_from(const sim::World& world) {
    Result result = search_in_rounds(world, request_.deadline, first_work_, {}, ignore_progress);
    searching_work_ += result.status.work;
    if (!result.solution && Clock::now() >= request_.deadline)
        throw OutOfTime{};
    return std::move(result.solution);
}

const Heuristic& Explorer::heuristic_to(const std::vector<level::Cell>& waypoint) {
    if (!to_waypoint_)
        to_waypoint_.emplace(heuristic_);
    to_waypoint_->aim_at(waypoint);
    return *to_waypoint_;
}

std::optional<sim::InputTrack> Explorer::seek(const sim::World& world,
                                              const std::vector<level::Cell>& cells,
                                              const std::vector<level::Cell>& waypoint,
                                              Resolution resolution, SearchGoal goal) {
    const bool flies = goal.things_left && goal.avoided == nullptr && seeks_ % 2 == 1;
    heuristic_.aim_at(cells, flies ? Flying::cheap : Flying::costly);
    if (goal.things_left && !waypoint.empty()) {
        goal.afterward = &heuristic_to(waypoint);
        goal.tiles_afterward = goal.afterward->distance(cells.front());
    }
    Status status{.furthest = heuristic_.cell_of(world)};
    std::optional<sim::InputTrack> keys =
        search({rules_, target_, heuristic_, resolution, request_.deadline, status, reached_,
                ignore_progress, seeks_++},
               world, goal);
    searching_work_ += status.work;
    if (!keys && Clock::now() >= request_.deadline)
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
    return heuristic_to(cells).stands_within(world, tiles);
}

Result solve(const sim::Rules& rules, const Request& request,
             const std::function<void(const Status&)>& on_progress) {
    std::optional<KnownRoute> known =
        request.searches_first ? std::nullopt : best_known_route(rules, request);
    if (known && known->wins)
        return {known->keys, {}, {}, known->index};
    return Explorer{rules, request}.find_route(request.deadline, false, std::move(known),
                                               on_progress);
}

} // namespace ledgehop::solver
