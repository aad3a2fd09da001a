#pragma once

#include "physics/keys.hpp"
#include "sim/world.hpp"

#include <optional>
#include <vector>

namespace ledgehop::solver {

/// Keys held for some ticks.
struct Move {
    Input keys;
    int ticks = 0;
};

/// A bit for each set of keys.
using KeySets = std::uint64_t;

[[nodiscard]] inline KeySets bit_for(Input keys) {
    return KeySets{1} << physics::bits_of(keys) % 64;
}

/// The moves worth trying from one world. A search makes a state every few ticks of a move, so the
/// list needs no short presses.
class MoveList {
public:
    /// `way` is where the goal seems to lie.
    void list(const sim::World& world, const level::Level& level, Facing way);

    /// Takes a move that is not in `tried`, and adds it there. The first tries of a region go
    /// through the likely moves in order, whichever of its states they start from. Later tries are
    /// random.
    [[nodiscard]] std::optional<Move> choose(KeySets& tried, int earlier_tries,
                                             std::uint32_t& random);

    [[nodiscard]] bool has_more_likely() const { return !likely_.empty(); }
    [[nodiscard]] bool has_more() const { return !likely_.empty() || !unlikely_.empty(); }

private:
    std::vector<Move> likely_; ///< Likeliest first.
    std::vector<Move> unlikely_;
};

/// Whether a new press of jump would start a jump, and cut none short.
[[nodiscard]] bool can_jump_anew(const sim::World& world, const level::Level& level);

/// The keys for a tick before `keys`, if jump or action must come up in order to be pressed.
[[nodiscard]] std::optional<Input> release_before(Input keys, const sim::World& world,
                                                  const level::Level& level);

} // namespace ledgehop::solver
