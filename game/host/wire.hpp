// Values as bytes, between a worker and its parent. Both are the same program, so the form may
// change freely. It is never stored.
#pragma once

#include "host/description.hpp"
#include "sim/fault.hpp"
#include "sim/report.hpp"
#include "sim/world.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::host {

/// A world, and the report of the tick that led to it.
struct Moment {
    sim::World world;
    sim::TickReport report;
};

/// Asks a worker to run some ticks.
struct StepRequest {
    std::optional<sim::World> from; ///< If not given, it goes on from the last answer.
    std::vector<Input> inputs;
    bool wants_queries = false;
};

// Defined for the two above, and for Description, Fault and World.
template <class Value>
[[nodiscard]] std::string encode(const Value& value);
template <class Value>
[[nodiscard]] Value decode(std::string_view bytes);

} // namespace ledgehop::host
