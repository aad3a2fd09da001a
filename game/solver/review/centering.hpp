#pragma once

#include "solver/review/segment_plan.hpp"

namespace ledgehop::solver {

/// A quarter of a second. If a press has a narrower window, another way is looked for.
inline constexpr int comfortable_window = 15;
/// The penalty of one window of eight ticks.
inline constexpr int severe_penalty = (1 << 7) - 1;

struct CenteredRoute {
    InputSequence inputs;
    /// Summed over the presses with narrow windows. Doubles for each tick that a window lacks.
    int penalty = 0;
    int hardest_press = 0; ///< A tick.
    std::vector<JumpSpan> tight_jumps{};
};

/// Moves each press from tick `from` on to the middle of its window. The inputs must reach the
/// plan's subgoals, and so does the result. Once the explorer's work reaches `last_work`, presses
/// are only measured.
[[nodiscard]] CenteredRoute with_centered_presses(const SegmentPlan& plan, InputSequence inputs,
                                                  int from, std::int64_t last_work);

} // namespace ledgehop::solver
