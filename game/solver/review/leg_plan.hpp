#pragma once

#include "solver/review/subgoal.hpp"

#include <span>

namespace ledgehop::solver {

/// Some errands to be done in order from one world, by a tape that is being worked on.
class LegPlan {
public:
    /// The explorer and the errands must outlive it.
    LegPlan(Explorer& explorer, sim::World start, std::span<const Subgoal> errands)
        : explorer_{explorer}, start_{std::move(start)}, errands_{errands} {}

    [[nodiscard]] Explorer& explorer() const { return explorer_; }
    [[nodiscard]] const sim::World& start() const { return start_; }

    /// How a tape plays.
    struct Outcome {
        sim::World world;
        std::size_t errands_done = 0;
        int ticks = 0;     ///< It stops at a death, and once all are done.
        int last_deed = 0; ///< The tick of the last errand done that is more than a waypoint.
        int shunned_leaps = 0;
    };

    [[nodiscard]] Outcome play(const InputSequence& tape) const;
    [[nodiscard]] bool is_success(const Outcome& outcome) const;

    /// From now on, ways with leaps like these are taken only for want of others.
    void shun(const std::vector<Leap>& leaps) {
        shunned_.insert(shunned_.end(), leaps.begin(), leaps.end());
    }

    /// The tape as far as it takes to do them all, with a few ticks more if need be. Nothing if it
    /// does not, or if it leaves fewer hearts or makes more shunned leaps than the `rival`.
    [[nodiscard]] std::optional<InputSequence> fitted(InputSequence tape,
                                                      const Outcome& rival) const;
    /// Searches on from the tape's end, with few presses where that can be found.
    [[nodiscard]] std::optional<InputSequence> completed(InputSequence tape);

private:
    [[nodiscard]] std::optional<sim::InputTrack> plan(const sim::World& world, std::size_t errand);

    Explorer& explorer_;
    sim::World start_;
    std::span<const Subgoal> errands_;
    std::vector<Leap> shunned_;
    /// For each errand, whether a thrifty search has given up on it. The next would too.
    std::vector<bool> is_hard_ = std::vector<bool>(errands_.size());
};

} // namespace ledgehop::solver
