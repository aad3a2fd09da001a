#pragma once

#include "solver/review/subgoal.hpp"

#include <span>

namespace ledgehop::solver {

/// The subgoals of one segment of a route, to be reached in order from one world.
class SegmentPlan {
public:
    /// The explorer and the subgoals must outlive the plan.
    SegmentPlan(Explorer& explorer, sim::World start, std::span<const Subgoal> subgoals)
        : explorer_{explorer}, start_{std::move(start)}, subgoals_{subgoals} {}

    [[nodiscard]] Explorer& explorer() const { return explorer_; }
    [[nodiscard]] const sim::World& start() const { return start_; }

    /// The result of playing some inputs.
    struct Playthrough {
        sim::World world;
        std::size_t subgoals_done = 0;
        int ticks = 0;          ///< Play stops at a death, or after the last subgoal.
        int last_objective = 0; ///< The tick of the last subgoal that is not a waypoint.
        int avoided_jumps = 0;
    };

    [[nodiscard]] Playthrough play(const InputSequence& inputs) const;
    [[nodiscard]] bool is_success(const Playthrough& outcome) const;

    /// From now on, a way with jumps like these is a last resort.
    void avoid(const std::vector<JumpSpan>& jumps) {
        avoided_.insert(avoided_.end(), jumps.begin(), jumps.end());
    }

    /// The inputs, cut or slightly extended to end at the last subgoal. Nothing if they miss a
    /// subgoal, or leave fewer hearts or make more avoided jumps than the `rival`.
    [[nodiscard]] std::optional<InputSequence> fitted(InputSequence inputs,
                                                      const Playthrough& rival) const;
    /// Extends the inputs to the last subgoal by searching, with few presses if possible.
    [[nodiscard]] std::optional<InputSequence> completed(InputSequence inputs);

private:
    [[nodiscard]] std::optional<sim::InputTrack> plan(const sim::World& world, std::size_t subgoal);

    Explorer& explorer_;
    sim::World start_;
    std::span<const Subgoal> subgoals_;
    std::vector<JumpSpan> avoided_;
    /// For each subgoal, whether the search for few presses has failed. A second such search would
    /// too.
    std::vector<bool> is_hard_ = std::vector<bool>(subgoals_.size());
};

} // namespace ledgehop::solver
