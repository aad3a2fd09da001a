#include "solver/search/tree.hpp"

#include <ranges>
#include <utility>

namespace ledgehop::solver {

Tree::Tree(const sim::Rules& rules, sim::World start, Clock::time_point deadline, Reached& reached)
    : stepper_{rules, deadline}, reached_{reached} {
    nodes_.emplace_back().world = std::make_unique<const sim::World>(std::move(start));
}

NodeId Tree::add(NodeId parent, Move move) {
    nodes_.push_back({parent, nodes_[parent].depth + 1, move});
    return static_cast<NodeId>(nodes_.size() - 1);
}

Move Tree::play(sim::World& world, Move move) {
    Move made{move.keys, 0, false};
    while (made.ticks < move.ticks && !is_out_of_time() && world.deaths == 0 &&
           world.outcome == sim::Outcome::playing) {
        stepper_.step(world, move.keys);
        reached_.add(level::cell_of(place_of(world)));
        ++made.ticks;
        if (move.ends_on_landing && (world.player.body.on_ground || stepper_.has_bounced()))
            break;
    }
    return made;
}

const sim::World& Tree::world_at(NodeId node) {
    std::vector<NodeId> way_back;
    NodeId ancestor = node;
    for (; !nodes_[ancestor].world; ancestor = nodes_[ancestor].parent)
        way_back.push_back(ancestor);
    if (way_back.empty())
        return *nodes_[node].world;

    sim::World world = *nodes_[ancestor].world;
    for (const NodeId each : way_back | std::views::reverse)
        play(world, nodes_[each].move);
    return keep(node, std::move(world));
}

const sim::World& Tree::keep(NodeId node, sim::World world) {
    Pool& pool = pools_.at(nodes_[node].depth % 16 == 0 ? 1 : 0);
    pool.bytes += sim::bytes_in(world);
    for (; pool.bytes > pool.budget && !pool.members.empty(); pool.members.pop_front())
        pool.bytes -= sim::bytes_in(*std::exchange(nodes_[pool.members.front()].world, nullptr));
    pool.members.push_back(node);
    nodes_[node].world = std::make_unique<const sim::World>(std::move(world));
    return *nodes_[node].world;
}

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
