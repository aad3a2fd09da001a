#pragma once

#include "host/worker/batch.hpp"
#include "trace/formatter.hpp"

namespace ledgehop::trace {

/// Writes the physics log of a batch run, without its header.
[[nodiscard]] host::Observer::Code log_observer(const Formatter& formatter);

} // namespace ledgehop::trace
