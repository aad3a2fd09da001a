#pragma once

#include "solver/review/simulated_run.hpp"

#include <optional>
#include <vector>

namespace ledgehop::solver {

/// What a player does in the air about a press that was mistimed.
struct Correction {
    enum class Steering : std::uint8_t { as_planned, onward, to_bounce, to_landing };

    Slip::Rest rest = Slip::Rest::stays;
    Steering steering = Steering::as_planned;
    int coasting = 0;       ///< Ticks with no direction held, before it steers.
    int jump_held = 0;      ///< Ticks; or 0, for as long as planned.
    bool backs_off = false; ///< It holds the other way, instead of coasting.
};

/// What counts as making a flight.
enum class Standard : std::uint8_t {
    clean,
    /// A flight that ends short may be finished by jumps from a standstill, which need no timing.
    scrambled,
};

/// The stretch of a film from a press to the player's next footing. It tells whether the same
/// flight can be made when that press slips: with steering, but with no second try.
class JumpTolerance {
public:
    /// The film must outlive it.
    JumpTolerance(Explorer& explorer, const SimulatedRun& film, int press, Standard standard);

    [[nodiscard]] Leap leap() const;
    [[nodiscard]] int landing() const { return landing_; }

    /// With the press `by` ticks late. `world` is at that slip's `first_change`.
    [[nodiscard]] bool can_be_made(const sim::World& world, int by) const;

private:
    [[nodiscard]] bool is_made_with(Correction correction, sim::World world, int by) const;
    [[nodiscard]] bool is_safe_arrival(const sim::World& world, const Slip& slip, int tick) const;
    [[nodiscard]] bool is_stuck(const sim::World& world, Rect box_before) const;
    [[nodiscard]] bool can_scramble(sim::World world, int jump_held) const;
    [[nodiscard]] Input keys_for(Correction correction, const Slip& slip, const sim::World& world,
                                 int tick) const;
    [[nodiscard]] Input steer(Correction correction, const sim::World& world) const;
    [[nodiscard]] int landing_x(const sim::World& world) const;
    [[nodiscard]] bool has_arrived(const sim::World& world) const;

    Explorer& explorer_;
    const SimulatedRun& film_;
    int press_;
    Standard standard_;
    int landing_;
    int next_takeoff_;          ///< The film is settled from `landing_` until then.
    std::optional<int> bounce_; ///< The first on the way.
    std::vector<Correction> corrections_;
};

} // namespace ledgehop::solver
