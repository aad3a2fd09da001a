#include "solver/tree.hpp"

#include "sim/step.hpp"

#include <ranges>

namespace ledgehop::solver {

Tree::Tree(const sim::Rules& rules, sim::World start, Clock::time_point deadline)
    : rules_{rules}, deadline_{deadline} {
    worlds_.emplace(root, std::move(start));
}

NodeId Tree::add(NodeId parent, Move move) {
    nodes_.push_back({parent, nodes_[parent].depth + 1, move});
    return static_cast<NodeId>(nodes_.size() - 1);
}

Move Tree::play(sim::World& world, Move move) {

    const auto work_a_tick = static_cast<std::int64_t>(20 + sim::enemy_count(world));
    Move made{move.keys, 0, false};
    while (made.ticks < move.ticks && !out_of_time_ && world.deaths == 0 &&
           world.outcome == sim::Outcome::playing) {
        sim::step(world, move.keys, rules_, report_);
        ++made.ticks;
        work_ += work_a_tick;
        // After every tick, since a plugin may take any time over one.
        out_of_time_ = Clock::now() >= deadline_;
        if (move.ends_on_landing &&
            (world.player.body.on_ground || report_.has(sim::player_id, Event::stomp) ||
             report_.has(sim::player_id, Event::spring)))
            break;
    }
    return made;
}

const sim::World& Tree::world_at(NodeId node) {
    std::vector<NodeId> way_back;
    NodeId ancestor = node;
    for (; !worlds_.contains(ancestor); ancestor = nodes_[ancestor].parent)
        way_back.push_back(ancestor);
    if (way_back.empty())
        return worlds_.at(node);

    sim::World world = worlds_.at(ancestor);
    for (const NodeId each : way_back | std::views::reverse)
        play(world, nodes_[each].move);
    return keep(node, std::move(world));
}

const sim::World& Tree::keep(NodeId node, sim::World world) {
    Pool& pool = pools_.at(nodes_[node].depth % 16 == 0 ? 1 : 0);
    pool.bytes += sim::bytes_in(world);
    for (; pool.bytes > pool.budget && !pool.members.empty(); pool.members.pop_front())
        pool.bytes -= sim::bytes_in(worlds_.extract(pool.members.front()).mapped());
    pool.members.push_back(node);
    return worlds_.emplace(node, std::move(world)).first->second;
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
