#pragma once

#include "level/tuning.hpp"

namespace ledgehop::editor {

/// The hero's centre on each tick of a full jump at full speed, from that cell to the landing.
/// Enemies and devices are ignored.
[[nodiscard]] std::vector<Point> jump_arc(const level::StageMap& stage,
                                          const level::PlayerTuning& tuning, level::Cell from,
                                          Facing way);

} // namespace ledgehop::editor
