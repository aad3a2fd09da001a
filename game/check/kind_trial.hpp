#pragma once

#include "check/observations.hpp"
#include "host/plugins.hpp"

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::check {

/// One kind with one set of parameters on one seeded stage. So that every hook runs, the trial
/// presses random keys, drops the player onto and into enemies, and hits them.
class KindTrial {
public:
    static constexpr std::size_t most_bodies = 5000;
    /// At this cost, 67 bodies take all the time that a tick has.
    static constexpr std::chrono::microseconds slowest_body{250};

    struct Setup {
        level::Placement enemy;
        std::uint32_t seed = 0;
        int ticks = 0;
        std::size_t bodies = 4;
    };

    KindTrial(Setup setup, const host::Plugins& plugins);

    [[nodiscard]] const Setup& setup() const { return setup_; }

    /// Runs in a fresh worker, from the start or from an earlier run's snapshot. Throws FaultError.
    [[nodiscard]] Observations run(const std::optional<sim::World>& from = std::nullopt) const;
    /// Like `run` from the start, and also runs the `draw` hooks on some ticks.
    [[nodiscard]] Observations run_and_draw() const;

private:
    Setup setup_;
    host::Game game_;
    std::size_t kind_;
};

} // namespace ledgehop::check
