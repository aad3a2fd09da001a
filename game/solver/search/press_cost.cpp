#include "solver/search/press_cost.hpp"

#include "physics/keys.hpp"
#include "solver/input_sequence.hpp"
#include "solver/search/state_keys.hpp"
#include "solver/search/stepper.hpp"

#include <algorithm>
#include <cstdlib>

namespace ledgehop::solver {
namespace {

/// Getting a tile nearer is worth this many ticks. Running a tile takes seven, so progress pays.
constexpr int ticks_for_a_tile = 24;
/// Enough that a jump, which gains six tiles at a stroke, looks worse than a short run.
constexpr int cost_of_a_press = 4 * ticks_for_a_tile;
constexpr int cost_of_a_heart = 30 * ticks_for_a_tile;
constexpr int cost_of_an_avoided_jump = 16 * ticks_for_a_tile;

bool is_much_the_same_place(Point a, Point b) {
    return std::abs(a.x - b.x) <= 3 * tile_size / 2 && std::abs(a.y - b.y) <= 3 * tile_size / 4;
}

} // namespace

PressCost::PressCost(const sim::World& root, std::span<const JumpSpan> avoided)
    : avoided_{avoided},
      costs_{{0, root.player().last_keys, root.player().body.health, place_of(root)}} {}

int count_alike(JumpSpan jump, std::span<const JumpSpan> others) {
    return static_cast<int>(std::ranges::count_if(others, [&](JumpSpan other) {
        return is_much_the_same_place(jump.from, other.from) &&
               is_much_the_same_place(jump.to, other.to);
    }));
}

std::int64_t PressCost::add(NodeId parent, const sim::World& world, Move move) {
    const NodeCost before = costs_[parent];
    NodeCost node{before.cost, move.keys, world.player().body.health, before.last_footing};
    node.cost += move.ticks + cost_of_a_press * count_keys(without(move.keys, before.keys)) +
                 cost_of_a_heart * std::max(before.hearts - node.hearts, 0);
    if (is_settled(world.player())) {
        node.last_footing = place_of(world);
        node.cost += cost_of_an_avoided_jump *
                     count_alike({before.last_footing, node.last_footing}, avoided_);
    }
    costs_.push_back(node);
    return node.cost / ticks_for_a_tile;
}

bool PressCost::is_cheapest_way_to(std::uint64_t moment) {
    const NodeCost& node = costs_.back();
    const auto [least, is_new] =
        least_costs_.try_emplace(mix(moment, physics::bits_of(node.keys)), node.cost);
    const bool is_cheapest = is_new || node.cost < least->second;
    least->second = std::min(least->second, node.cost);
    return is_cheapest;
}

} // namespace ledgehop::solver
