#pragma once

#include "solver/tree.hpp"

#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

namespace ledgehop::solver {

/// From where the player leaves the ground to where it is settled again, in px.
struct Leap {
    Point from;
    Point to;
};

/// How many of the others start and end in much the same places.
[[nodiscard]] int count_alike(Leap leap, std::span<const Leap> others);

/// Prices the way to each node of a search, so that it finds a route with few presses.
class PressCost {
public:
    /// Leaps like the `shunned` ones are dear. Those must outlive it.
    PressCost(const sim::World& root, std::span<const Leap> shunned);

    /// Takes in the tree's next node, and returns its price in the heuristic's tiles. Refuses it if
    /// that `moment` has been reached as cheaply.
    [[nodiscard]] std::optional<std::int64_t> admit(NodeId parent, const sim::World& world,
                                                    Move move, std::uint64_t moment);

private:
    struct Account {
        int cost = 0; ///< In ticks.
        Input keys;
        int hearts = 0;
        Point last_footing;
    };

    std::span<const Leap> shunned_;
    std::vector<Account> accounts_; ///< For each node.
    std::unordered_map<std::uint64_t, int> least_costs_;
};

} // namespace ledgehop::solver
