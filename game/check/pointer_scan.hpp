#pragma once

#include "sim/kind_pool.hpp"

#include <optional>

namespace ledgehop::check {

/// The first offset at which a body's state holds an address in this process.
[[nodiscard]] std::optional<std::size_t> find_pointer(const sim::KindPool& pool);

} // namespace ledgehop::check
