#pragma once

#include "host/plugins.hpp"
#include "host/worker/tick_loop.hpp"

#include <optional>
#include <string>
#include <vector>

namespace ledgehop::check {

struct StageProblem {
    std::optional<level::Cell> cell;
    base::Message text;
    bool is_error = false; ///< The stage cannot be played or won. Otherwise, a warning.
};

/// Finds the problems of a stage that has loaded: things in walls or on hazards, enemies that fall
/// out at once, and goals or coins that are walled off. Runs the real plugins for a few seconds.
[[nodiscard]] std::vector<StageProblem> check_stage(const host::Game& game);
/// The same check, for a job that is already in a worker. `also_observe` sees the check's run,
/// which has no player, and keeps that run going for as long as it returns true. Throws FaultError.
[[nodiscard]] std::vector<StageProblem> check_stage(const sim::Rules& rules,
                                                    const host::AfterTick& also_observe);

} // namespace ledgehop::check
