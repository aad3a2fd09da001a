#pragma once

#include "host/plugins.hpp"

#include <functional>
#include <string_view>

namespace ledgehop::host {

using Post = std::function<void(std::string_view)>;

/// Work that stays in the worker, and so pays no round trip for each tick. All that it changes is
/// lost with the worker, apart from what it posts.
using Job = std::function<void(const sim::Rules&, const Post&)>;

/// Runs a job in a fresh worker, or in this process, and hands what it posts to `on_post`. Throws
/// FaultError if a plugin fails.
void run_job(const Game& game, const Job& job, const Post& on_post);

} // namespace ledgehop::host
