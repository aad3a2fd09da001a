// What a worker does to itself so that a plugin's accident harms nothing else, and what its parent
// can read from the wreck.
#pragma once

#include "host/activity.hpp"

#include <sys/types.h>

#include <string>

namespace ledgehop::host {

/// Call first in a forked worker.
void contain_this_process(Activity& activity, pid_t parent);

/// How a worker ended, from its wait status: "crashed with a segmentation fault".
[[nodiscard]] std::string describe_death(const Activity& activity, int wait_status);

} // namespace ledgehop::host
