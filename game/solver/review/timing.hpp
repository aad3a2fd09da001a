#pragma once

#include "solver/review/jump_tolerance.hpp"

#include <optional>
#include <vector>

namespace ledgehop::solver {

/// Half a second. A window of this many ticks is not tight, and is measured no further.
inline constexpr int widest_window = 30;

/// The ticks by which a press may be early or late.
struct TimingWindow {
    int early = 0;
    int late = 0;

    [[nodiscard]] int size() const { return early + late + 1; }
};

/// Tries one press of a run at other times, with a player who reacts and corrects. A press that
/// starts or steers a jump must still land the player on the route. Any other press, and every
/// press in a fight, must only leave the player unhurt.
class PressTiming {
public:
    /// `run` must outlive the PressTiming.
    PressTiming(Explorer& explorer, const SimulatedRun& run, int press, LandingRule rule);

    /// Measures until the size is `enough`, which is at most `widest_window`.
    [[nodiscard]] TimingWindow window(int enough = widest_window) const;
    /// Whether pressing `by` ticks late hurts the player, even if the player gives up the route.
    [[nodiscard]] bool is_fatal(int by) const;
    /// The jump that the press belongs to, if any.
    [[nodiscard]] std::optional<JumpSpan> jump() const;

private:
    void run_up(sim::World world);
    [[nodiscard]] const sim::World& world_before(const ShiftedPress& shifted) const;
    [[nodiscard]] bool allows(int by) const;
    [[nodiscard]] bool survives(const ShiftedPress& shifted) const;

    Explorer& explorer_;
    const SimulatedRun& run_;
    int press_;
    int first_tick_;
    std::vector<sim::World> worlds_; ///< For each tick from the first to the press.
    std::optional<JumpTolerance> jump_;
};

/// The press with the narrowest window, if any is under `widest_window`. Ticks count from 1, as in
/// a replay.
[[nodiscard]] std::optional<TightMoment> find_tightest(Explorer& explorer, const SimulatedRun& run);

} // namespace ledgehop::solver
