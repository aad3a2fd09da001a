#pragma once

#include "sim/herd.hpp"

#include <optional>

namespace ledgehop::check {

/// The first offset at which a body's state holds an address in this process.
[[nodiscard]] std::optional<std::size_t> find_pointer(const sim::Herd& herd);

} // namespace ledgehop::check
