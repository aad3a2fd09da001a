#pragma once

#include "host/plugins.hpp"
#include "host/worker/flat.hpp"
#include "host/worker/sendable.hpp"
#include "sim/fault.hpp"
#include "sim/input_track.hpp"
#include "sim/report.hpp"

#include <chrono>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::host {

/// Collects something from each tick of a batch run. What `observe` writes for a tick reaches
/// `deliver` exactly once and in order, whatever a plugin does.
struct Observer {
    using Code = Sendable<void(const level::Level&, const sim::World&, const sim::TickReport&,
                               std::string&)>;

    /// Runs in the worker after each tick, and appends to the string.
    Code observe;
    /// Runs in the caller's process, with the output of one or more whole ticks.
    std::function<void(std::string_view)> deliver;
};

/// An observer whose code appends the `bytes_of` values, which then arrive in a vector.
template <class Value>
[[nodiscard]] Observer collect_into(std::vector<Value>& values, Observer::Code observe) {
    return {std::move(observe), [&values](std::string_view bytes) { append_flat(values, bytes); }};
}

using Deadline = std::optional<std::chrono::steady_clock::time_point>;

struct BatchResult {
    sim::World world;
    std::vector<sim::Fault> faults; ///< By tick.
    bool is_out_of_time = false;    ///< If so, `world` is empty.
};

/// Plays `ticks` ticks from the start, or until the stage ends. After a fault, the run is repeated
/// unobserved up to the tick that failed, and continues with the failed kind dormant.
[[nodiscard]] BatchResult run_batch(const Game& game, const sim::InputTrack& inputs, int ticks,
                                    std::span<const Observer> observers = {},
                                    Deadline deadline = {});

} // namespace ledgehop::host
