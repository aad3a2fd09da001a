#pragma once

#include "host/plugins.hpp"

#include <optional>
#include <string>
#include <vector>

namespace ledgehop::check {

struct StageProblem {
    std::optional<level::Cell> cell;
    base::Message text;
    bool is_error = false; ///< The stage cannot be played or won, rather than being unkind.
};

/// What is wrong with a stage that reads well: things in walls or on hazards, enemies that fall out
/// at once, and goals or coins that are walled off. It runs the real plugins for a few seconds.
[[nodiscard]] std::vector<StageProblem> check_stage(const host::Game& game);
/// Likewise, for a job that is in a worker already. Throws FaultError.
[[nodiscard]] std::vector<StageProblem> check_stage(const sim::Rules& rules);

/// A player who died would keep sending the enemies back to their starts.
[[nodiscard]] std::shared_ptr<const level::Level> without_player(level::Level level);

} // namespace ledgehop::check
