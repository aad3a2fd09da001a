#pragma once

#include "solver/review/leg_plan.hpp"

namespace ledgehop::solver {

/// Takes out each press from that tick on which the plan can do without. The tape must do the
/// plan's errands, and so does the result. It stops when the explorer's work gets to `last_work`.
[[nodiscard]] InputSequence pruned(const LegPlan& plan, InputSequence tape, int from,
                                   std::int64_t last_work);

} // namespace ledgehop::solver
