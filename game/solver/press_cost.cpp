#include "solver/press_cost.hpp"

#include "physics/keys.hpp"
#include "solver/input_sequence.hpp"

#include <algorithm>
#include <cstdlib>

namespace ledgehop::solver {
namespace {

/// A tile nearer is worth this many ticks. Running one takes seven, so the search presses on.
constexpr int ticks_for_a_tile = 24;
/// Enough that a jump, which gains six tiles at a stroke, looks worse than a short run.
constexpr int cost_of_a_press = 4 * ticks_for_a_tile;
constexpr int cost_of_a_heart = 30 * ticks_for_a_tile;
constexpr int cost_of_a_shunned_leap = 16 * ticks_for_a_tile;

bool is_much_the_same_place(Point a, Point b) {
    return std::abs(a.x - b.x) <= 3 * tile_size / 2 && std::abs(a.y - b.y) <= 3 * tile_size / 4;
}

} // namespace

PressCost::PressCost(const sim::World& root, std::span<const Leap> shunned)
    : shunned_{shunned},
      accounts_{{0, root.player.last_keys, root.player.body.health, place_of(root)}} {}

int count_alike(Leap leap, std::span<const Leap> others) {
    return static_cast<int>(std::ranges::count_if(others, [&](Leap other) {
        return is_much_the_same_place(leap.from, other.from) &&
               is_much_the_same_place(leap.to, other.to);
    }));
}

std::optional<std::int64_t> PressCost::admit(NodeId parent, const sim::World& world, Move move,
                                             std::uint64_t moment) {
    const Account before = accounts_[parent];
    Account account{before.cost, move.keys, world.player.body.health, before.last_footing};
    account.cost += move.ticks + cost_of_a_press * count_keys(without(move.keys, before.keys)) +
                    cost_of_a_heart * std::max(before.hearts - account.hearts, 0);
    if (is_settled(world.player)) {
        account.last_footing = place_of(world);
        account.cost += cost_of_a_shunned_leap *
                        count_alike({before.last_footing, account.last_footing}, shunned_);
    }
    const auto [least, is_new] =
        least_costs_.try_emplace(mix(moment, physics::bits_of(move.keys)), account.cost);
    if (!is_new && least->second <= account.cost)
        return std::nullopt;
    least->second = account.cost;
    accounts_.push_back(account);
    return account.cost / ticks_for_a_tile;
}

} // namespace ledgehop::solver
