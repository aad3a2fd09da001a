#include "sim/enclosure.hpp"
#include "solver/solver.hpp"

#include <algorithm>

namespace ledgehop::solver {

std::optional<std::string> prove_impossible(const sim::Level& level) {
    const sim::Stage& stage = level.stage;
    // Only a kind that declares it can clear the stage, or spawn one that does.
    if (sim::has_guardian(stage, level.catalog))
        return std::nullopt;
    const std::vector<sim::Cell> goals = stage.find(sim::tiles::goals);
    if (goals.empty())
        return "there is no goal, and no enemy that can clear the stage";

    // Contacts are judged along a straight line, while the mover goes round the corner. At over a
    // tile a tick, that line could reach through a wall.
    if (level.tuning.player.max_speed * dt + static_cast<float>(level.tuning.player.corner_nudge) >=
        tile_size)
        return std::nullopt;
    const sim::Enclosure reachable{sim::Terrain{stage}, stage.start().value(),
                                   sim::Enclosure::Below::open};
    const auto may_be_touched = [&](sim::Cell goal) {
        // For the same reason, a goal within a solid can be grazed from beside it.
        return reachable.contains(goal) ||
               std::ranges::any_of(sim::neighbours_of(goal),
                                   [&](sim::Cell beside) { return reachable.contains(beside); });
    };
    if (std::ranges::any_of(goals, may_be_touched))
        return std::nullopt;
    return "every goal is walled off, and no enemy can clear the stage";
}

} // namespace ledgehop::solver
