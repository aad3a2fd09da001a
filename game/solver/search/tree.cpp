#include "solver/search/tree.hpp"

#include <ranges>

namespace ledgehop::solver {

sim::InputTrack Tree::path_to(NodeId node) const {
    std::vector<Move> moves;
    for (; node != root; node = nodes_[node].parent)
        moves.push_back(nodes_[node].move);
    sim::InputTrack inputs;
    for (const Move move : moves | std::views::reverse)
        inputs.append(move.keys, move.ticks);
    return inputs;
}

} // namespace ledgehop::solver
