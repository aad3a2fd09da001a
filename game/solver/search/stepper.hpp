#pragma once

#include "sim/report.hpp"
#include "solver/search/footing.hpp"
#include "solver/solver.hpp"

namespace ledgehop::solver {

/// Plays single ticks, counts the work, and watches the deadline.
class Stepper {
public:
    Stepper(const sim::Rules& rules, Clock::time_point deadline)
        : rules_{rules}, deadline_{deadline} {}

    void step(sim::World& world, Input keys);

    /// Whether the last tick threw the player up, off an enemy or a spring.
    [[nodiscard]] bool has_bounced() const;
    [[nodiscard]] bool is_out_of_time() const { return out_of_time_; }
    /// The ticks played so far, each weighted by the number of bodies. Unlike time, work is the
    /// same on every machine.
    [[nodiscard]] const std::int64_t& work() const { return work_; }

private:
    void read_clock();

    const sim::Rules& rules_;
    Clock::time_point deadline_;
    Clock::time_point last_reading_;
    int ticks_until_clock_ = 0;
    bool out_of_time_ = false;
    std::int64_t work_ = 0;
    sim::TickReport report_;
};

} // namespace ledgehop::solver
