// The first steps that the commands share.
#pragma once

#include "cli/options.hpp"
#include "host/loading/registry.hpp"
#include "saves/replay.hpp"

#include <span>

namespace ledgehop::cli {

void report(std::span<const base::Problem> problems);

[[nodiscard]] host::Isolation isolation_of(const Options& options);
[[nodiscard]] host::Registry find_plugins(const Options& options);
/// Finds the plugins, and warns of those that are skipped or shadowed. This and the next also
/// protect what they read from being overwritten.
[[nodiscard]] host::Registry open_registry(const Options& options);

/// Those with the modules of a pack, if one is given. It warns of the pack's files that are
/// skipped.
[[nodiscard]] host::Plugins with_pack(const host::Registry& registry,
                                      const std::filesystem::path& pack);

/// All that the map of the options can use.
[[nodiscard]] host::Plugins open_plugins(const Options& options);

/// Loads the map and tuning that the options name, and prints their warnings.
[[nodiscard]] maps::LoadedLevel open_level(const Options& options, const level::Catalog& catalog,
                                           level::Assists assists = {});

/// With the start and the tuning that the recording was made with, unless the options give them.
[[nodiscard]] Options as_recorded(Options options, const saves::Replay& replay,
                                  const level::Catalog& catalog);
/// Empty if the options name none.
[[nodiscard]] saves::Replay open_replay(const Options& options);

/// N ticks, or else the replay's length, or else 600.
[[nodiscard]] int ticks_to_run(const Options& options, const saves::Replay& replay);

/// Throws if the log's filter names a kind that is not loaded.
void check_trace_filter(const Options& options, const level::Catalog& catalog);

} // namespace ledgehop::cli
