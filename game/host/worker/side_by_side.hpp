#pragma once

#include <cstddef>
#include <functional>

namespace ledgehop::host {

/// Polls the job of one item, and returns whether the item is done.
using PollItem = std::function<bool()>;

/// Works through `count` items with a worker for each core, all from the calling thread. `start`
/// is called for each item in order, and may return nothing if there is no job to wait for.
/// `finish` is called in order too, for each item that is done. May throw Interrupted.
void run_side_by_side(std::size_t count, const std::function<PollItem(std::size_t)>& start,
                      const std::function<void(std::size_t)>& finish);

} // namespace ledgehop::host
