#include "solver/review/tidying.hpp"

#include "solver/culling.hpp"
#include "solver/review/easing.hpp"
#include "solver/review/escape.hpp"
#include "solver/review/pruning.hpp"
#include "solver/review/route_subgoals.hpp"
#include "solver/review/timing.hpp"

#include <algorithm>
#include <array>

namespace ledgehop::solver {
namespace {

constexpr std::int64_t work_for_a_leg = 8'000'000;
/// In ticks, for each further try at a leg. With none, it looks for other leaps instead.
constexpr std::array waits{0, 40, 80, 0, 20, 120, 60, 0, 160, 100, 0, 30, 50};

/// A route so far. Its last few ticks are left open, so that a press just after them can be moved.
struct Draft {
    sim::World world; ///< At the start of `lead`.
    InputSequence settled{};
    InputSequence lead{};
    std::size_t errands_done = 0;
    int strain = 0; ///< Of its last leg.
};

/// A press that the way can do without may still be what gives another its room.
Eased polished(const LegPlan& plan, InputSequence tape, int from, std::int64_t allowance) {
    const std::int64_t until = plan.explorer().work() + allowance;
    Eased way = eased(plan, std::move(tape), from, until);
    InputSequence plainer = pruned(plan, way.tape, from, until);
    if (count_presses(plainer.track()) == count_presses(way.tape.track()))
        return way;
    Eased plainer_way = eased(plan, std::move(plainer), from, until);
    return plainer_way.strain <= way.strain ? plainer_way : way;
}

/// Searches on from the opening, and then works on the presses from that tick on.
std::optional<Eased> way_after(LegPlan& plan, const InputSequence& opening, int from) {
    std::optional<InputSequence> tape = plan.completed(opening);
    if (!tape)
        return std::nullopt;
    return polished(plan, std::move(*tape), from, work_for_a_leg);
}

/// The same way, but with a wait at the last safe place before its hardest press.
std::optional<Eased> way_with_wait(LegPlan& plan, const Eased& way, int from, int ticks) {
    constexpr int stride = 10; // ticks
    const SimulatedRun film{plan.explorer(), plan.start(), way.tape.part(0, way.hardest_press)};
    for (int tick = film.length() - stride; tick >= from; tick -= stride) {
        if (!film.frame(tick).is_settled ||
            !is_safe_plan(plan.explorer(), film.world_at(tick), ticks + 2 * stride,
                          [](int /*tick*/) { return Input{}; }))
            continue;
        InputSequence opening = way.tape.part(0, tick);
        opening.append({}, ticks);
        return way_after(plan, opening, from);
    }
    return std::nullopt;
}

/// While a press is tight, it tries by turns to do without that leap and to meet the enemies at
/// another time; and for longer where it is very tight.
std::optional<Eased> easiest_way(LegPlan& plan, const InputSequence& lead) {
    const std::int64_t first_work = plan.explorer().work();
    std::optional<Eased> best = way_after(plan, lead, lead.length());
    if (!best)
        return std::nullopt;
    LegPlan wary = plan;
    std::vector<Leap> tight_leaps = best->tight_leaps;
    for (const int wait : waits) {
        const std::int64_t allowance = work_for_a_leg * (best->strain >= severe_strain ? 4 : 1);
        if (best->strain == 0 || plan.explorer().work() >= first_work + allowance)
            break;
        std::optional<Eased> way;
        if (wait == 0 && !tight_leaps.empty()) {
            wary.shun(tight_leaps);
            way = way_after(wary, lead, lead.length());
            tight_leaps = way ? way->tight_leaps : std::vector<Leap>{};
        } else if (wait > 0 && sim::enemy_count(plan.start()) > 0) {
            way = way_with_wait(plan, *best, lead.length(), wait);
        }
        if (way && way->strain < best->strain)
            best = std::move(way);
    }
    return best;
}

/// A leg is kept only to a footing some way before its end, so that there is a way on from there,
/// and room to run up to it.
int end_of_kept_part(const SimulatedRun& film, int earliest) {
    constexpr int margin = 20; // ticks
    int tick = film.length() - margin;
    while (tick > earliest && !film.frame(tick).is_settled)
        --tick;
    for (const int first = tick - margin; tick > first && film.frame(tick - 1).is_settled;)
        --tick;
    return std::max(tick, earliest);
}

std::optional<Draft> after_leg(Explorer& explorer, const Draft& draft,
                               std::span<const Subgoal> leg) {
    Rect area = draft.world.player.body.box;
    for (const Subgoal& errand : leg)
        area = joined(area, errand.area);
    const LegPlan in_whole_world{explorer, draft.world, leg};
    for (const int margin : margins) {
        LegPlan plan{explorer, culled_to(area, margin, draft.world, explorer.level().catalog), leg};
        const std::optional<Eased> way = easiest_way(plan, draft.lead);
        if (!way)
            return std::nullopt;
        const LegPlan::Outcome outcome = in_whole_world.play(way->tape);
        if (!in_whole_world.is_success(outcome))
            continue;
        const SimulatedRun film{explorer, draft.world, way->tape.part(0, outcome.ticks)};
        const int kept = end_of_kept_part(film, outcome.last_deed);
        const int settled = std::max(kept - roomy_window, outcome.last_deed);
        Draft next{film.world_at(settled), draft.settled, way->tape.part(settled, kept),
                   draft.errands_done + leg.size(), way->strain};
        next.settled.append(way->tape.part(0, settled));
        return next;
    }
    return std::nullopt;
}

/// One past the first waypoint or win from that errand on.
std::size_t end_of_leg(const std::vector<Subgoal>& errands, std::size_t from) {
    while (errands[from].things_left)
        ++from;
    return from + 1;
}

/// Where a leg fails or is very tight, the one before may have left it no better way, so the two
/// are tried as one.
std::optional<InputSequence> rebuilt(Explorer& explorer, const sim::World& start,
                                     const std::vector<Subgoal>& errands) {
    std::optional<Draft> before;
    Draft draft{start};
    while (draft.errands_done < errands.size()) {
        const std::span leg = std::span{errands}.first(end_of_leg(errands, draft.errands_done));
        std::optional<Draft> next = after_leg(explorer, draft, leg.subspan(draft.errands_done));
        std::optional<Draft> as_one;
        if (before && (!next || next->strain >= severe_strain))
            as_one = after_leg(explorer, *before, leg.subspan(before->errands_done));
        if (as_one && (!next || as_one->strain < draft.strain + next->strain)) {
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

InputSequence tidied(Explorer& explorer, const SimulatedRun& film,
                     const std::vector<Pickup>& wanted) {
    std::vector<Subgoal> errands = itinerary_of(explorer, film, wanted);
    const sim::World start = film.world_at(0);
    if (std::optional<InputSequence> route = rebuilt(explorer, start, errands))
        return std::move(*route);

    // No search repeats the route's luck, so all that can be done is to edit its own tape.
    std::erase_if(errands, [](const Subgoal& errand) { return errand.is_waypoint(); });
    return polished({explorer, start, errands}, film.tape(), 0, 8 * work_for_a_leg).tape;
}

} // namespace ledgehop::solver
