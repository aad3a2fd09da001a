// Makes up for what earlier versions left out of saves and recordings.
#pragma once

#include "packs/pack.hpp"
#include "saves/progress.hpp"
#include "saves/replay.hpp"

#include <functional>
#include <optional>

namespace ledgehop::saves {

/// Up to 2.0.0, a recording only named its tuning files, and a stage that was opened by itself did
/// not get its pack's tuning. Returns `files` with the first such tuning that `fits`.
[[nodiscard]] std::optional<maps::LevelFiles>
tuning_of_old_recording(maps::LevelFiles files, const RecordingInfo& info,
                        const std::function<bool(const maps::LevelFiles&)>& fits);

/// Version 1.0.0 saved no fingerprint, and dropped the bytes of a name that are not UTF-8.
[[nodiscard]] StageKey key_in_version_1(const StageKey& stage);

/// Moves the records of 1.0.0 to the keys of `coins`, which has the coins on each stage's map.
void give_old_records_maps(StageRecords& records, const std::map<StageKey, int>& coins);

/// Saves from 2.0.0 have times but no medals. When a pack's stages are first listed, a time on any
/// version of a stage's map earns its medal.
void award_medals_for_old_times(StageRecords& records, const std::string& pack,
                                const packs::PackStage& stage);

} // namespace ledgehop::saves
