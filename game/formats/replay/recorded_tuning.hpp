#pragma once

#include "formats/maps/maps.hpp"
#include "formats/replay/replay.hpp"

namespace ledgehop::formats {

/// Lines of TOML that make this tuning out of the default one.
[[nodiscard]] std::vector<std::string> tuning_lines(const level::Tuning& tuning,
                                                    const level::Catalog& catalog);

/// The files, with the tuning that the recording was made with. They are returned unchanged for a
/// typed replay, and if that tuning cannot be found. A tuning of the user's own always applies.
[[nodiscard]] LevelFiles with_recorded_tuning(LevelFiles files, const Replay& replay,
                                              const level::Catalog& catalog);

} // namespace ledgehop::formats
