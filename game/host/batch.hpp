#pragma once

#include "host/flat.hpp"
#include "host/plugins.hpp"
#include "sim/fault.hpp"
#include "sim/input_track.hpp"
#include "sim/report.hpp"

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::host {

/// Draws something off a batch run. What `observe` writes for each tick reaches `deliver` exactly
/// once and in order, whatever a plugin does.
struct Tap {
    /// Runs in the worker after each tick, and appends to the string.
    std::function<void(const sim::World&, const sim::TickReport&, std::string&)> observe;
    /// Runs in the caller's process, with the output of one or more whole ticks.
    std::function<void(std::string_view)> deliver;
};

/// A tap that collects flat values. `observe(world, report, emit)` calls `emit` for each.
template <class Value, class Observe>
[[nodiscard]] Tap tap_values(std::vector<Value>& into, Observe observe) {

    return {[observe](const sim::World& world, const sim::TickReport& report,
                      std::string& out) mutable {
                observe(world, report, [&out](const Value& value) { out += bytes_of(value); });
            },
            [&into](std::string_view bytes) { append_flat(into, bytes); }};
}

struct BatchResult {
    sim::World world;
    std::vector<sim::Fault> faults; ///< By tick.
};

/// Plays `ticks` ticks from the start, or until the stage ends. After a fault it runs again in
/// silence up to the tick that failed, and goes on from there with that kind dormant.
[[nodiscard]] BatchResult run_batch(const Game& game, const sim::InputTrack& inputs, int ticks,
                                    std::span<const Tap> taps = {});

} // namespace ledgehop::host
