#pragma once

#include "solver/review/jump_tolerance.hpp"

#include <optional>
#include <vector>

namespace ledgehop::solver {

/// Half a second. A window of this many ticks is not tight, and is measured no further.
inline constexpr int roomy_window = 30;

/// The ticks by which a press may be early or late.
struct Window {
    int early = 0;
    int late = 0;

    [[nodiscard]] int size() const { return early + late + 1; }
};

/// Tries one press of a film at other times, as a player would who reacts and corrects. A press
/// that starts or steers a flight has to land it where the route goes on. Any other, and any in a
/// fight, has only to leave the player unhurt.
class PressTrial {
public:
    /// The film must outlive it.
    PressTrial(Explorer& explorer, const SimulatedRun& film, int press, Standard standard);

    /// It stops once the size is `enough`, which is at most `roomy_window`.
    [[nodiscard]] Window window(int enough = roomy_window) const;
    /// Whether the player cannot then keep out of harm, even by giving up the route.
    [[nodiscard]] bool is_fatal(int by) const;
    /// The flight that it is part of, if any.
    [[nodiscard]] std::optional<Leap> leap() const;

private:
    void run_up(sim::World world);
    [[nodiscard]] const sim::World& world_before(const Slip& slip) const;
    [[nodiscard]] bool allows(int by) const;
    [[nodiscard]] bool survives(const Slip& slip) const;

    Explorer& explorer_;
    const SimulatedRun& film_;
    int press_;
    int first_tick_;
    std::vector<sim::World> worlds_; ///< For each tick from the first to the press.
    std::optional<JumpTolerance> flight_;
};

/// The press with the least window, if any is not roomy. Its tick counts from 1, as a replay's do.
[[nodiscard]] std::optional<TightMoment> find_tightest(Explorer& explorer,
                                                       const SimulatedRun& film);

} // namespace ledgehop::solver
