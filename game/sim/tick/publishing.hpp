// The numbers that enemies publish for each other.
#pragma once

#include "sim/tick/tick_context.hpp"

#include <span>

namespace ledgehop::sim {

/// By name.
[[nodiscard]] std::span<const PublishedNumber> published_by(const World& world, Id id);

/// Puts the numbers that hooks have published into the world. Throws FaultError.
void publish_numbers(TickContext& context);

/// Adds all the world's published numbers to the report's watches.
void watch_published(TickContext& context);

} // namespace ledgehop::sim
