#pragma once

#include "base/hash.hpp"
#include "sim/world.hpp"

#include <cstdint>

namespace ledgehop::sim {

/// Covers what a player could observe, and no plugin's private state. So the hash stays the same
/// when a later release or a rebuilt plugin behaves the same.
[[nodiscard]] std::uint64_t observable_hash(const World& world, const level::Catalog& catalog);

} // namespace ledgehop::sim
