#pragma once

#include "solver/explorer.hpp"
#include "solver/input_sequence.hpp"

#include <vector>

namespace ledgehop::solver {

/// The player, at one moment of a film.
struct Frame {
    Point place; ///< px, its centre
    physics::Mode mode = physics::Mode::walk;
    bool is_settled = false;
    bool has_bounced = false;
    Id on = 0; ///< The body that it rides.
    int hearts = 0;
};

/// A tape as it plays, which can be taken up at any tick. Tick 0 is before the first keys.
class SimulatedRun {
public:
    /// The explorer must outlive it.
    SimulatedRun(Explorer& explorer, sim::World start, InputSequence tape);

    [[nodiscard]] const InputSequence& tape() const { return tape_; }
    [[nodiscard]] int length() const { return tape_.length(); }
    /// Beyond either end, it is the nearest.
    [[nodiscard]] const Frame& frame(int tick) const;
    [[nodiscard]] sim::World world_at(int tick) const;
    /// Holds the player's places between those ticks.
    [[nodiscard]] Rect bounds(int from, int to) const;

private:
    Explorer* explorer_;
    InputSequence tape_;
    std::vector<Frame> frames_;
    int spacing_;
    std::vector<sim::World> keyframes_;
};

} // namespace ledgehop::solver
