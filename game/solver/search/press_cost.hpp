#pragma once

#include "solver/search/tree.hpp"

#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

namespace ledgehop::solver {

/// From where the player leaves the ground to where it is settled again, in px.
struct JumpSpan {
    Point from;
    Point to;
};

/// How many of `others` start and end at about the same places as `jump`.
[[nodiscard]] int count_alike(JumpSpan jump, std::span<const JumpSpan> others);

/// The cost of the path to each node of a search, for finding a route with few presses.
class PressCost {
public:
    /// Jumps like those in `avoided` cost extra. `avoided` must outlive the PressCost.
    PressCost(const sim::World& root, std::span<const JumpSpan> avoided);

    /// Registers the tree's next node, and returns its cost in the heuristic's tiles.
    [[nodiscard]] std::int64_t add(NodeId parent, const sim::World& world, Move move);
    /// Whether the last node added is the cheapest so far to reach that `moment`.
    [[nodiscard]] bool is_cheapest_way_to(std::uint64_t moment);

private:
    struct NodeCost {
        int cost = 0; ///< In ticks.
        Input keys;
        int hearts = 0;
        Point last_footing;
    };

    std::span<const JumpSpan> avoided_;
    std::vector<NodeCost> costs_; ///< For each node.
    std::unordered_map<std::uint64_t, int> least_costs_;
};

} // namespace ledgehop::solver
