#pragma once

#include "level/level.hpp"

#include <map>
#include <memory>
#include <set>

namespace ledgehop::solver {

/// Where the player gets to from a cell, found by playing a few plain moves from every place to
/// stand. It leaves out the enemies. What it reaches can be reached, but an expert gets further.
struct Footholds {
    /// The cells that the player stood in, each with the ticks that it took to get there.
    std::map<level::Cell, int> ticks_to;
    /// The goals, pickups and enemies' cells that the player passed through.
    std::set<level::Cell> touched;
    bool is_whole = true; ///< False if it stopped at its limit.
};

class FootholdFinder {
public:
    /// `platform_cells` count as platforms.
    FootholdFinder(const level::StageMap& stage, const level::Tuning& tuning,
                   const std::set<level::Cell>& platform_cells);

    /// All its searches together play a limited number of ticks, which takes a few seconds.
    [[nodiscard]] Footholds from(level::Cell start);
    [[nodiscard]] bool is_spent() const { return ticks_left_ <= 0; }

private:
    std::shared_ptr<const level::Level> bare_;
    std::vector<bool> is_notable_; ///< For each cell.
    std::int64_t ticks_left_ = 25'000'000;
};

} // namespace ledgehop::solver
