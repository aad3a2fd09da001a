#pragma once

#include "check/observations.hpp"
#include "host/plugins.hpp"

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::check {

/// One kind with one set of parameters on one seeded stage. Besides random keys, it drops the
/// player on enemies, puts it inside them and hits them, so that every hook runs.
class Trial {
public:
    static constexpr std::size_t most_bodies = 5000;
    /// At this cost, 67 bodies take all the time that a tick has.
    static constexpr std::chrono::microseconds slowest_body{250};

    struct Plan {
        level::Placement enemy;
        std::uint32_t seed = 0;
        int ticks = 0;
        std::size_t bodies = 4;
    };

    Trial(Plan plan, const host::Plugins& plugins);

    [[nodiscard]] const Plan& plan() const { return plan_; }

    /// In a fresh worker, from the start or from a snapshot that an earlier run took. Throws
    /// FaultError.
    [[nodiscard]] Observations run(const std::optional<sim::World>& from = std::nullopt) const;

private:
    Plan plan_;
    host::Game game_;
    std::size_t kind_;
};

} // namespace ledgehop::check
