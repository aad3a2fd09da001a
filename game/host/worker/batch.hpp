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

/// Looks at each tick of a batch run, in the worker, and appends what it sees to the string.
using Observer =
    Sendable<void(const level::Level&, const sim::World&, const sim::TickReport&, std::string&)>;

/// Draws something off a batch run. What the observer writes for each tick reaches `deliver`
/// exactly once and in order, whatever a plugin does.
struct Tap {
    Observer observer;
    /// Runs in the caller's process, with the output of one or more whole ticks.
    std::function<void(std::string_view)> deliver;
};

/// A tap whose observer writes the `bytes_of` flat values.
template <class Value>
[[nodiscard]] Tap tap_values(Observer observer, std::vector<Value>& into) {
    return {std::move(observer), [&into](std::string_view bytes) { append_flat(into, bytes); }};
}

/// What else may end a run.
struct BatchLimits {
    using Clock = std::chrono::steady_clock;
    using Test = Sendable<bool(const level::Level&, const sim::World&)>;

    std::optional<Clock::time_point> deadline{};
    std::optional<Test> has_seen_enough{}; ///< Asked in the worker, before each tick.
};

struct BatchResult {
    sim::World world;
    std::vector<sim::Fault> faults; ///< By tick.
    bool is_out_of_time = false;    ///< And then the world is not to be trusted.
};

/// Plays `ticks` ticks from the start, or until the stage ends. After a fault it runs again in
/// silence up to the tick that failed, and goes on from there with that kind dormant.
[[nodiscard]] BatchResult run_batch(const Game& game, const sim::InputTrack& inputs, int ticks,
                                    std::span<const Tap> taps = {}, const BatchLimits& limits = {});

} // namespace ledgehop::host
