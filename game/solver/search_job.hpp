#pragma once

#include "host/worker/job.hpp"
#include "solver/solver.hpp"

namespace ledgehop::solver {

/// Runs `solve` in a worker. `on_news` is told how far it has come a few times a second, and is
/// given the result last.
[[nodiscard]] host::RunningJob start_search(const host::Game& game, Limits limits,
                                            std::function<void(const Result&)> on_news);

} // namespace ledgehop::solver
