#pragma once

#include "host/worker/job.hpp"
#include "solver/solver.hpp"

namespace ledgehop::solver {

/// Runs `solve` in a worker. `on_update` gets the status a few times a second, and the result last.
[[nodiscard]] host::RunningJob start_search(const host::Game& game, const Request& request,
                                            std::function<void(const Result&)> on_update);

/// The named exits of a stage, as a worker finds by trying each guardian. Nothing if there may be
/// more, as with a boss or a locked exit. Throws FaultError.
[[nodiscard]] std::optional<std::vector<std::string>> all_exits_of(const host::Game& game);

} // namespace ledgehop::solver
