// Making a recording of a run.
#pragma once

#include "maps/maps.hpp"
#include "saves/replay.hpp"
#include "sim/fault.hpp"
#include "sim/world.hpp"

#include <optional>
#include <string>

namespace ledgehop::saves {

/// A recording holds a hash at this interval, and a hash for its last tick.
inline constexpr int ticks_between_marks = 60;

[[nodiscard]] std::uint64_t fingerprint_of(const level::StageMap& stage);
[[nodiscard]] std::uint64_t fingerprint_of(const level::Tuning& tuning);

/// What a run on this level is made with. A fingerprint covers what a map or a tuning means, so
/// saving the file again, even in another format, changes nothing.
[[nodiscard]] RecordingInfo describe_level(const level::Level& level,
                                           const maps::LevelFiles& files);

/// The file that a recording names, in which ~ stands for the home folder.
[[nodiscard]] std::filesystem::path recorded_path(const std::string& name);

[[nodiscard]] Mark mark_of(const sim::World& world, const level::Catalog& catalog);

/// The first `last.tick` ticks of a run. `info` may hold marks beyond that; they are dropped.
[[nodiscard]] Replay recording_up_to(Mark last, sim::InputTrack inputs, RecordingInfo info);

/// The run up to a fault, with no hash for the tick that failed. Once the plugin is fixed, the
/// recording plays to its end and matches.
[[nodiscard]] Replay recording_up_to_fault(const sim::Fault& fault, sim::InputTrack inputs,
                                           RecordingInfo info);

} // namespace ledgehop::saves
