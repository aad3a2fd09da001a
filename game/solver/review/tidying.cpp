#include "solver/review/tidying.hpp"

#include "solver/review/centering.hpp"
#include "solver/review/escape.hpp"
#include "solver/review/pruning.hpp"
#include "solver/review/route_subgoals.hpp"
#include "solver/review/timing.hpp"
#include "solver/search/culling.hpp"

#include <algorithm>
#include <array>

namespace ledgehop::solver {
namespace {

constexpr std::int64_t work_for_a_segment = 8'000'000;
/// The wait in ticks for each further try at a segment. 0 means to look for other jumps instead.
constexpr std::array waits{0, 40, 80, 0, 20, 120, 60, 0, 160, 100, 0, 30, 50};

/// A route so far. Its last few ticks are left open, so that a press just after them can be moved.
struct RouteDraft {
    sim::World world; ///< At the start of `lead`.
    InputSequence settled{};
    InputSequence lead{};
    std::size_t subgoals_done = 0;
    int penalty = 0; ///< Of the last segment.
};

/// A needless press may still widen another press's window, so pruning is kept only if no worse.
CenteredRoute polished(const SegmentPlan& plan, InputSequence inputs, int from,
                       std::int64_t allowance) {
    const std::int64_t until = plan.explorer().work() + allowance;
    CenteredRoute way = with_centered_presses(plan, std::move(inputs), from, until);
    InputSequence plainer = pruned(plan, way.inputs, from, until);
    if (count_presses(plainer.track()) == count_presses(way.inputs.track()))
        return way;
    CenteredRoute plainer_way = with_centered_presses(plan, std::move(plainer), from, until);
    return plainer_way.penalty <= way.penalty ? plainer_way : way;
}

/// Searches on from the opening, and then works on the presses from that tick on.
std::optional<CenteredRoute> way_after(SegmentPlan& plan, const InputSequence& opening, int from) {
    std::optional<InputSequence> inputs = plan.completed(opening);
    if (!inputs)
        return std::nullopt;
    return polished(plan, std::move(*inputs), from, work_for_a_segment);
}

/// The same way, but with a wait at the last safe place before its hardest press.
std::optional<CenteredRoute> way_with_wait(SegmentPlan& plan, const CenteredRoute& way, int from,
                                           int ticks) {
    constexpr int stride = 10; // ticks
    const SimulatedRun run{plan.explorer(), plan.start(), way.inputs.part(0, way.hardest_press)};
    for (int tick = run.length() - stride; tick >= from; tick -= stride) {
        if (!run.frame(tick).is_settled ||
            !is_safe_plan(plan.explorer(), run.world_at(tick), ticks + 2 * stride,
                          [](int /*tick*/) { return Input{}; }))
            continue;
        InputSequence opening = way.inputs.part(0, tick);
        opening.append({}, ticks);
        return way_after(plan, opening, from);
    }
    return std::nullopt;
}

/// While a press is tight, tries in turn to avoid that jump and to meet the enemies at another
/// time. A very tight press gets more work.
std::optional<CenteredRoute> easiest_way(SegmentPlan& plan, const InputSequence& lead) {
    const std::int64_t first_work = plan.explorer().work();
    std::optional<CenteredRoute> best = way_after(plan, lead, lead.length());
    if (!best)
        return std::nullopt;
    SegmentPlan avoiding = plan;
    std::vector<JumpSpan> tight_jumps = best->tight_jumps;
    for (const int wait : waits) {
        const std::int64_t allowance =
            work_for_a_segment * (best->penalty >= severe_penalty ? 4 : 1);
        if (best->penalty == 0 || plan.explorer().work() >= first_work + allowance)
            break;
        std::optional<CenteredRoute> way;
        if (wait == 0 && !tight_jumps.empty()) {
            avoiding.avoid(tight_jumps);
            way = way_after(avoiding, lead, lead.length());
            tight_jumps = way ? way->tight_jumps : std::vector<JumpSpan>{};
        } else if (wait > 0 && sim::enemy_count(plan.start()) > 0) {
            way = way_with_wait(plan, *best, lead.length(), wait);
        }
        // A stutter before the same jump widens its window a little, but nobody plays so.
        const bool is_stutter =
            way && wait == 0 && way->tight_jumps.size() >= best->tight_jumps.size() &&
            best->penalty < severe_penalty &&
            count_presses(way->inputs.track()) > count_presses(best->inputs.track());
        if (way && way->penalty < best->penalty && !is_stutter)
            best = std::move(way);
    }
    return best;
}

/// A segment is kept only up to a landing some way before its end, which leaves the next segment a
/// way on and a run-up.
int end_of_kept_part(const SimulatedRun& run, int earliest) {
    constexpr int margin = 20; // ticks
    int tick = run.length() - margin;
    while (tick > earliest && !run.frame(tick).is_settled)
        --tick;
    for (const int first = tick - margin; tick > first && run.frame(tick - 1).is_settled;)
        --tick;
    return std::max(tick, earliest);
}

std::optional<RouteDraft> after_segment(Explorer& explorer, const RouteDraft& draft,
                                        std::span<const Subgoal> segment) {
    Rect area = draft.world.player().body.box;
    for (const Subgoal& subgoal : segment)
        area = level::bounding_box(area, subgoal.area);
    const SegmentPlan in_whole_world{explorer, draft.world, segment};
    for (const int margin : margins) {
        SegmentPlan plan{explorer,
                         culled_to(area, margin, draft.world, explorer.level(), FarDevices::kept),
                         segment};
        const std::optional<CenteredRoute> way = easiest_way(plan, draft.lead);
        if (!way)
            return std::nullopt;
        const SegmentPlan::Playthrough outcome = in_whole_world.play(way->inputs);
        if (!in_whole_world.is_success(outcome))
            continue;
        const SimulatedRun run{explorer, draft.world, way->inputs.part(0, outcome.ticks)};
        const int kept = end_of_kept_part(run, outcome.last_objective);
        const int settled = std::max(kept - widest_window, outcome.last_objective);
        RouteDraft next{run.world_at(settled), draft.settled, way->inputs.part(settled, kept),
                        draft.subgoals_done + segment.size(), way->penalty};
        next.settled.append(way->inputs.part(0, settled));
        return next;
    }
    return std::nullopt;
}

/// One past the first waypoint or win from that subgoal on.
std::size_t end_of_segment(const std::vector<Subgoal>& subgoals, std::size_t from) {
    while (subgoals[from].things_left)
        ++from;
    return from + 1;
}

/// A segment that fails or is very tight may have been given a bad start by the segment before, so
/// the two are tried again as one.
std::optional<InputSequence> rebuilt(Explorer& explorer, const sim::World& start,
                                     const std::vector<Subgoal>& subgoals) {
    std::optional<RouteDraft> before;
    RouteDraft draft{start};
    while (draft.subgoals_done < subgoals.size()) {
        const std::span segment =
            std::span{subgoals}.first(end_of_segment(subgoals, draft.subgoals_done));
        std::optional<RouteDraft> next =
            after_segment(explorer, draft, segment.subspan(draft.subgoals_done));
        std::optional<RouteDraft> as_one;
        if (before && (!next || next->penalty >= severe_penalty))
            as_one = after_segment(explorer, *before, segment.subspan(before->subgoals_done));
        if (as_one && (!next || as_one->penalty < draft.penalty + next->penalty)) {
            before.reset();
            draft = std::move(*as_one);
        } else if (next) {
            before = std::exchange(draft, std::move(*next));
        } else {
            return std::nullopt;
        }
    }
    return std::move(draft.settled);
}

} // namespace

InputSequence tidied(Explorer& explorer, const SimulatedRun& run,
                     const std::vector<Pickup>& wanted) {
    std::vector<Subgoal> subgoals = subgoals_of(explorer, run, wanted);
    const sim::World start = run.world_at(0);
    if (std::optional<InputSequence> route = rebuilt(explorer, start, subgoals))
        return std::move(*route);

    // No search could repeat the route's luck, so the route's own inputs are edited instead.
    std::erase_if(subgoals, [](const Subgoal& subgoal) { return subgoal.is_waypoint(); });
    return polished({explorer, start, subgoals}, run.inputs(), 0, 8 * work_for_a_segment).inputs;
}

} // namespace ledgehop::solver
