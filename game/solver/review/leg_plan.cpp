#include "solver/review/leg_plan.hpp"

#include <utility>

namespace ledgehop::solver {

LegPlan::Outcome LegPlan::play(const InputSequence& tape) const {
    Outcome now{start_};
    Point last_footing = place_of(start_);
    for (;;) {
        if (const Point place = place_of(now.world); is_settled(now.world.player))
            now.shunned_leaps += count_alike({std::exchange(last_footing, place), place}, shunned_);
        for (; now.errands_done < errands_.size() &&
               errands_[now.errands_done].is_done(explorer_, now.world);
             ++now.errands_done)
            if (!errands_[now.errands_done].is_waypoint())
                now.last_deed = now.ticks;
        if (now.errands_done == errands_.size() || now.ticks == tape.length() ||
            now.world.outcome != sim::Outcome::playing ||
            !explorer_.step(now.world, tape.at(now.ticks++)))
            return now;
    }
}

bool LegPlan::is_success(const Outcome& outcome) const {
    return outcome.errands_done == errands_.size() && outcome.world.deaths == 0 &&
           (errands_.back().is_win() || outcome.world.outcome == sim::Outcome::playing);
}

std::optional<InputSequence> LegPlan::fitted(InputSequence tape, const Outcome& rival) const {
    constexpr int spare_ticks = 30;
    tape.append(tape.at(tape.length() - 1), spare_ticks);
    const Outcome outcome = play(tape);
    if (!is_success(outcome) || outcome.world.player.body.health < rival.world.player.body.health ||
        outcome.shunned_leaps > rival.shunned_leaps)
        return std::nullopt;
    return tape.part(0, outcome.ticks);
}

std::optional<InputSequence> LegPlan::completed(InputSequence tape) {
    Outcome outcome = play(tape);
    while (!is_success(outcome)) {
        if (outcome.world.deaths > 0 || outcome.world.outcome != sim::Outcome::playing)
            return std::nullopt;
        const std::optional<sim::InputTrack> keys = plan(outcome.world, outcome.errands_done);
        if (!keys)
            return std::nullopt;
        tape.append(*keys);
        const std::size_t done_before = outcome.errands_done;
        outcome = play(tape);
        if (outcome.errands_done == done_before) // A plugin does not repeat itself.
            return std::nullopt;
    }
    return tape.part(0, outcome.ticks);
}

std::optional<sim::InputTrack> LegPlan::plan(const sim::World& world, std::size_t errand) {
    constexpr std::int64_t patience_for_thrift = 3'000'000;
    const auto in = [&](SearchOptions manner) {
        return plan_errand(explorer_, world, errands_[errand], manner);
    };
    if (!is_hard_[errand])
        if (auto keys = in({coarse_grain, patience_for_thrift, &shunned_}))
            return keys;
    is_hard_[errand] = true;
    if (auto keys = in({coarse_grain, 2 * SearchOptions{}.patience}))
        return keys;
    return in({medium_grain});
}

} // namespace ledgehop::solver
