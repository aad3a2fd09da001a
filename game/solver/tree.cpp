#include "solver/tree.hpp"

#include "sim/step.hpp"

#include <ranges>
#include <utility>

namespace ledgehop::solver {

Tree::Tree(const sim::Rules& rules, sim::World start, Clock::time_point deadline, Reached& reached)
    : rules_{rules}, deadline_{deadline}, reached_{reached} {
    nodes_.emplace_back().world = std::make_unique<const sim::World>(std::move(start));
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
        reached_.add(level::cell_of(world.player.body.box.center()));
        ++made.ticks;
        work_ += work_a_tick;
        if (--ticks_until_clock_ <= 0)
            read_clock();
        if (move.ends_on_landing &&
            (world.player.body.on_ground || report_.has(sim::player_id, Event::stomp) ||
             report_.has(sim::player_id, Event::spring)))
            break;
    }
    return made;
}

/// A plugin may take any time over a tick, but a quick tick costs little more than the clock does.
void Tree::read_clock() {
    const Clock::time_point now = Clock::now();
    out_of_time_ = now >= deadline_;
    ticks_until_clock_ =
        now - std::exchange(last_reading_, now) < std::chrono::microseconds{200} ? 16 : 1;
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
