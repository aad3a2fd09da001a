#pragma once

#include "app/launch.hpp"
#include "saves/profile.hpp"
#include "session/attempt.hpp"
#include "ui/sounds.hpp"

namespace ledgehop::app {

/// Saves the record of a cleared stage, and returns the lines for the results menu. `prizes` are
/// the ids of the map's prizes.
[[nodiscard]] std::vector<std::string>
record_result(saves::Profile& profile, ui::SoundQueue& sounds, const StageChoice& stage,
              const session::Attempt& attempt, const std::vector<Id>& prizes, bool assisted);

} // namespace ledgehop::app
