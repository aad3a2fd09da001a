#pragma once

#include "solver/heuristic.hpp"
#include "solver/moves.hpp"
#include "solver/press_cost.hpp"
#include "solver/reached.hpp"
#include "solver/solver.hpp"

#include <limits>

namespace ledgehop::solver {

inline constexpr std::chrono::milliseconds progress_interval{100};

/// What the searches of one stage share. All that it refers to must outlive them.
struct SearchContext {
    const sim::Rules& rules;
    const Heuristic& heuristic;
    Grain grain;
    Clock::time_point deadline;
    Status& status;
    Reached& reached;
    const std::function<void(const Status&)>& on_progress;
};

struct Aim {
    static constexpr std::int64_t endless = std::numeric_limits<std::int64_t>::max();

    /// The tree's work after which it gives up, if it has got no nearer.
    std::int64_t patience = endless;
    /// Standing within this many of the heuristic's tiles will do, as clearing the stage does.
    std::int64_t near_enough = -1;
    /// Whether any cell that is new counts as getting nearer.
    bool explores = false;
    /// If set, this is the aim, and clearing the stage is a dead end.
    std::function<bool(const sim::World&)> is_met{};
    /// If set, each thing fewer is some tiles nearer.
    std::function<int(const sim::World&)> things_left{};
    /// If set, it looks for a way with few presses, and if it can, without these leaps.
    const std::vector<Leap>* shunned = nullptr;
};

/// The keys that lead from that world to the aim, with no life lost.
[[nodiscard]] std::optional<sim::InputTrack> search(const SearchContext& expedition,
                                                    const sim::World& start, const Aim& aim);

} // namespace ledgehop::solver
