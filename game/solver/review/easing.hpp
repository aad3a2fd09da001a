#pragma once

#include "solver/review/leg_plan.hpp"

namespace ledgehop::solver {

/// A quarter of a second. Where a window has fewer ticks, another way is looked for.
inline constexpr int comfortable_window = 15;
/// That of one window of eight ticks.
inline constexpr int severe_strain = (1 << 7) - 1;

struct Eased {
    InputSequence tape;
    /// Grows with each press that is not comfortable, and doubles for each tick that it lacks.
    int strain = 0;
    int hardest_press = 0; ///< Its tick.
    std::vector<Leap> tight_leaps{};
};

/// Moves each press from that tick on to the middle of its window. The tape must do the plan's
/// errands, and so does the result. Once the explorer's work gets to `last_work`, it only measures.
[[nodiscard]] Eased eased(const LegPlan& plan, InputSequence tape, int from,
                          std::int64_t last_work);

} // namespace ledgehop::solver
