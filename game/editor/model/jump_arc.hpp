#pragma once

#include "level/tuning.hpp"

namespace ledgehop::editor {

/// The hero's centre on each tick of a full jump at full speed, from standing in that cell until it
/// lands. Bodies are not in its way.
[[nodiscard]] std::vector<Point> jump_arc(const level::StageMap& stage,
                                          const level::PlayerTuning& tuning, level::Cell from,
                                          Facing way);

} // namespace ledgehop::editor
