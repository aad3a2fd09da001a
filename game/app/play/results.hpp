#pragma once

#include "app/app.hpp"
#include "session/attempt.hpp"

namespace ledgehop::app {

/// Saves the record of a stage that has been cleared, and returns the lines that tell of it.
/// `prizes` are the ids of the map's.
[[nodiscard]] std::vector<std::string> record_result(App& app, const StageChoice& stage,
                                                     const session::Attempt& attempt,
                                                     const std::vector<Id>& prizes, bool assisted);

} // namespace ledgehop::app
