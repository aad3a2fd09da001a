#pragma once

#include "level/level.hpp"
#include "solver/search/heuristic.hpp"

#include <map>
#include <memory>
#include <set>
#include <vector>

namespace ledgehop::solver {

/// Where the player can get to from one cell, with the enemies left out. The search is very coarse,
/// so an expert may get further.
struct Footholds {
    /// The cells that the player stood in, each with the ticks of the quickest way found.
    std::map<level::Cell, int> ticks_to;
    /// The cells of goals, pickups and enemies that the player passed through.
    std::set<level::Cell> touched;
    bool is_whole = true; ///< False if the search stopped at its limit.
};

/// Explores a stage with the solver's search, by giving the search no goal.
class FootholdFinder {
public:
    /// `platform_cells` count as platforms.
    FootholdFinder(const level::StageMap& stage, const level::Tuning& tuning,
                   const std::set<level::Cell>& platform_cells);

    /// All calls together play a limited number of moves, which takes a few seconds.
    [[nodiscard]] Footholds from(level::Cell start);
    [[nodiscard]] bool is_spent() const { return moves_left_ <= 0; }

private:
    sim::Rules terrain_only_;
    Heuristic heuristic_;
    std::vector<level::Cell> notable_; ///< The cells that `touched` may hold.
    std::int64_t moves_left_ = 1'500'000;
};

} // namespace ledgehop::solver
