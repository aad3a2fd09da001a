#pragma once

#include "maps/maps.hpp"
#include "saves/replay.hpp"

namespace ledgehop::saves {

/// Lines of TOML that make this tuning out of the default one.
[[nodiscard]] std::vector<std::string> tuning_lines(const level::Tuning& tuning,
                                                    const level::Catalog& catalog);

/// Returns `files` with the tuning that the recording was made with. A typed replay, or a tuning
/// that cannot be found, leaves `files` unchanged. The user's own tuning always applies.
[[nodiscard]] maps::LevelFiles with_recorded_tuning(maps::LevelFiles files, const Replay& replay,
                                                    const level::Catalog& catalog);

} // namespace ledgehop::saves
