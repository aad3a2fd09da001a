#pragma once

#include "app/menus/stage_menus.hpp"
#include "session/attempt.hpp"
#include "ui/sounds.hpp"

namespace ledgehop::app {

/// Saves the record of a cleared stage, and returns the results to show. `prizes` are the ids of
/// the map's prizes.
[[nodiscard]] StageResults record_result(GameData& data, ui::SoundQueue& sounds,
                                         const StageChoice& stage, const session::Attempt& attempt,
                                         const std::vector<Id>& prizes, bool assisted);

} // namespace ledgehop::app
