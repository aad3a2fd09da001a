#pragma once

#include "sim/input_track.hpp"
#include "solver/search/moves.hpp"

#include <cstdint>
#include <deque>

namespace ledgehop::solver {

using NodeId = std::uint32_t;

/// The states that a search has found, each stored as a move from its parent.
class Tree {
public:
    static constexpr NodeId root = 0;

    struct Node {
        NodeId parent = root;
        Move move;
        KeySets tried = 0;
        std::uint64_t milestones = 0; ///< All that the path to here has had. See Achievements.
    };

    [[nodiscard]] std::size_t size() const { return nodes_.size(); }
    [[nodiscard]] Node& operator[](NodeId node) { return nodes_[node]; }
    [[nodiscard]] const Node& operator[](NodeId node) const { return nodes_[node]; }

    NodeId add(NodeId parent, Move move) {
        nodes_.push_back({parent, move, 0, nodes_[parent].milestones});
        return static_cast<NodeId>(nodes_.size() - 1);
    }

    /// Returns its parent.
    NodeId remove_last() {
        const NodeId parent = nodes_.back().parent;
        nodes_.pop_back();
        return parent;
    }

    [[nodiscard]] sim::InputTrack path_to(NodeId node) const;

private:
    std::deque<Node> nodes_{1};
};

} // namespace ledgehop::solver
