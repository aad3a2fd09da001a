#pragma once

#include "solver/review/simulated_run.hpp"

#include <optional>
#include <vector>

namespace ledgehop::solver {

enum class AirControl : std::uint8_t { as_planned, onward, to_bounce, to_landing };

/// What a player does in the air about a press that was mistimed.
struct Correction {
    ShiftedPress::Rest rest = ShiftedPress::Rest::stays;
    AirControl steering = AirControl::as_planned;
    int coasting = 0;       ///< Ticks with no direction held, before steering.
    int jump_held = 0;      ///< Ticks, or 0 for as long as planned.
    bool backs_off = false; ///< Holds the opposite direction instead of coasting.
};

/// What counts as making a jump.
enum class LandingRule : std::uint8_t {
    clean,
    /// A jump that falls short may be finished by standing jumps, which need no timing.
    scrambled,
};

/// One jump of a run, from a press to the next landing. Tells whether the jump still succeeds when
/// the press is mistimed. The player may steer, but gets no second try.
class JumpTolerance {
public:
    /// `run` must outlive the JumpTolerance.
    JumpTolerance(Explorer& explorer, const SimulatedRun& run, int press, LandingRule rule);

    [[nodiscard]] JumpSpan jump() const;
    [[nodiscard]] int landing() const { return landing_; }

    /// Whether the jump succeeds with the press `by` ticks late. `world` must be at the
    /// ShiftedPress's `first_change`.
    [[nodiscard]] bool can_be_made(const sim::World& world, int by) const;

private:
    [[nodiscard]] bool is_made_with(Correction correction, sim::World world, int by) const;
    [[nodiscard]] bool is_safe_arrival(const sim::World& world, const ShiftedPress& shifted,
                                       int tick) const;
    [[nodiscard]] bool is_stuck(const sim::World& world, Rect box_before) const;
    [[nodiscard]] bool can_scramble(sim::World world, int jump_held) const;
    [[nodiscard]] Input keys_for(Correction correction, const ShiftedPress& shifted,
                                 const sim::World& world, int tick) const;
    [[nodiscard]] Input steer(Correction correction, const sim::World& world) const;
    [[nodiscard]] int landing_x(const sim::World& world) const;
    [[nodiscard]] bool has_arrived(const sim::World& world) const;

    Explorer& explorer_;
    const SimulatedRun& run_;
    int press_;
    LandingRule rule_;
    int landing_;
    int next_takeoff_;          ///< The player is settled from `landing_` until this tick.
    std::optional<int> bounce_; ///< The tick of the jump's first bounce.
    std::vector<Correction> corrections_;
};

} // namespace ledgehop::solver
