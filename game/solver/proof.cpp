#include "physics/reachability.hpp"
#include "solver/solver.hpp"

#include <algorithm>

namespace ledgehop::solver {

std::optional<std::string> prove_impossible(const level::Level& level) {
    const level::StageMap& stage = level.stage;
    // Only a guardian can clear the stage without a goal, or spawn a kind that does.
    if (level::has_guardian(stage, level.catalog))
        return std::nullopt;
    const std::vector<level::Cell> goals = stage.find(level::tiles::goals);
    if (goals.empty())
        return "there is no goal, and no enemy that can clear the stage";

    const physics::Reachability reach{level, level::tiles::goals};
    if (!std::ranges::all_of(goals, [&](level::Cell goal) { return reach.is_walled_off(goal); }))
        return std::nullopt;
    return "every goal is walled off, and no enemy can clear the stage";
}

} // namespace ledgehop::solver
