#include "physics/reachability.hpp"
#include "solver/solver.hpp"

#include <algorithm>

namespace ledgehop::solver {

std::optional<std::string> prove_impossible(const level::Level& level) {
    const level::StageMap& stage = level.stage;
    // Only a kind that declares it can clear the stage, or spawn one that does.
    if (level::has_guardian(stage, level.catalog))
        return std::nullopt;
    const std::vector<level::Cell> goals = stage.find(level::tiles::goals);
    if (goals.empty())
        return "there is no goal, and no enemy that can clear the stage";

    if (level::places_any(stage, level.catalog, level::opens_ways))
        return std::nullopt;
    // Contacts are judged along a straight line, while the mover goes round the corner. At over a
    // tile a tick, that line could reach through a wall.
    const float swimming =
        stage.tiles_used().has(level::tile::water) ? level.tuning.player.swim_speed : 0;
    if (std::max(level.tuning.player.max_speed, swimming) * dt +
            static_cast<float>(level.tuning.player.corner_nudge) >=
        tile_size)
        return std::nullopt;
    const physics::Reachability reachable{physics::Terrain{stage}, stage.start().value(),
                                          physics::Reachability::Below::open, level::tiles::goals};
    const auto may_be_touched = [&](level::Cell goal) {
        // For the same reason, a goal within a solid can be grazed from beside it.
        return reachable.contains(goal) ||
               std::ranges::any_of(level::neighbours_of(goal),
                                   [&](level::Cell beside) { return reachable.contains(beside); });
    };
    if (std::ranges::any_of(goals, may_be_touched))
        return std::nullopt;
    return "every goal is walled off, and no enemy can clear the stage";
}

} // namespace ledgehop::solver
