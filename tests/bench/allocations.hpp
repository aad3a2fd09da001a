#pragma once

#include <cstdint>

namespace ledgehop::bench {

/// By the whole program so far.
[[nodiscard]] std::int64_t allocations();

} // namespace ledgehop::bench
