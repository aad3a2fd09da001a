// Which of a stage's exits the solver aims for.
#pragma once

#include "sim/world.hpp"
#include "solver/solver.hpp"

#include <set>

namespace ledgehop::solver {

/// The clears that count as a win, and where to look for one.
struct Target {
    /// The exit to leave by: "" for the ordinary exit. If unset, any that is not `refused` will do.
    std::optional<std::string> exit;
    std::set<std::string> refused;
    /// The goals and guardians that may lead to that exit.
    std::vector<level::Cell> cells;
    /// The map's guardians that lead to another exit.
    std::set<Id> ignored;
    /// Whether a fight with a boss may lead to that exit. A device can spawn the boss.
    bool has_bosses = false;
    /// `exit` is unset, but a guardian that kept its exit to itself may have the ordinary exit.
    bool may_be_ordinary = false;
    /// The names of all the exits that were seen.
    std::set<std::string> seen;
    /// No guardian is a boss, and each showed an exit, so there is probably none beyond `seen`.
    bool are_all_seen = false;

    [[nodiscard]] bool is_won(const sim::World& world) const;
    /// Whether the stage has ended by another exit.
    [[nodiscard]] bool is_missed(const sim::World& world) const {
        return world.outcome == sim::Outcome::cleared && !is_won(world);
    }
};

/// Learns each guardian's exit by putting the player on it, and picks those that may lead to
/// `exit`. For "", that is the ordinary exit; or any exit, if the stage shows no ordinary one.
[[nodiscard]] Target find_target(const sim::Rules& rules, const sim::World& start,
                                 const std::string& exit, Clock::time_point deadline);

} // namespace ledgehop::solver
