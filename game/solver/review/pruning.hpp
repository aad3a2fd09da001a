#pragma once

#include "solver/review/segment_plan.hpp"

namespace ledgehop::solver {

/// Removes each needless press from tick `from` on. The inputs must reach the plan's subgoals, and
/// so does the result. Stops when the explorer's work reaches `last_work`.
[[nodiscard]] InputSequence pruned(const SegmentPlan& plan, InputSequence inputs, int from,
                                   std::int64_t last_work);

} // namespace ledgehop::solver
