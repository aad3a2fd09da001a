#pragma once

#include "solver/explorer.hpp"
#include "solver/input_sequence.hpp"

#include <vector>

namespace ledgehop::solver {

/// The player, at one tick of a run.
struct PlayerFrame {
    Point place; ///< px, the player's centre
    physics::Mode mode = physics::Mode::walk;
    bool is_settled = false;
    bool has_bounced = false;
    Id on = 0; ///< The body that the player rides.
    int hearts = 0;
    bool is_grounded = false;
};

/// Some inputs, played once and kept so that the world at any tick can be had. Tick 0 is before the
/// first keys.
class SimulatedRun {
public:
    /// The explorer must outlive the run.
    SimulatedRun(Explorer& explorer, sim::World start, InputSequence inputs);

    [[nodiscard]] const InputSequence& inputs() const { return inputs_; }
    [[nodiscard]] int length() const { return inputs_.length(); }
    /// The tick is clamped to the run.
    [[nodiscard]] const PlayerFrame& frame(int tick) const;
    [[nodiscard]] sim::World world_at(int tick) const;
    /// The box round the player's path between those ticks.
    [[nodiscard]] Rect bounds(int from, int to) const;

private:
    Explorer* explorer_;
    InputSequence inputs_;
    std::vector<PlayerFrame> frames_;
    int spacing_;
    std::vector<sim::World> keyframes_;
};

} // namespace ledgehop::solver
