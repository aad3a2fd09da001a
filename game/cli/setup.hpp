// The first steps that the commands share.
#pragma once

#include "cli/options.hpp"
#include "host/loading/registry.hpp"
#include "saves/replay.hpp"

#include <span>

namespace ledgehop::cli {

void report(std::span<const base::Problem> problems);

[[nodiscard]] host::Isolation isolation_of(const CommandOptions& options);
[[nodiscard]] host::Registry find_plugins(const CommandOptions& options);
/// Finds the plugins, and warns of any that are skipped or shadowed. Throws FileError if the
/// command would overwrite a plugin.
[[nodiscard]] host::Registry open_registry(const CommandOptions& options);

/// The registry's plugins plus the pack's modules, if a pack is given. Warns of skipped modules.
[[nodiscard]] host::Plugins with_pack(const host::Registry& registry,
                                      const std::filesystem::path& pack);

/// All the plugins that the options' map can use.
[[nodiscard]] host::Plugins open_plugins(const CommandOptions& options);

/// Loads the map and tuning that the options name, and prints their warnings.
[[nodiscard]] maps::LoadedLevel open_level(const CommandOptions& options,
                                           const level::Catalog& catalog,
                                           level::Assists assists = {});

/// Adds the recording's start and tuning to the options, unless the options give their own.
[[nodiscard]] CommandOptions as_recorded(CommandOptions options, const saves::Replay& replay,
                                         const level::Catalog& catalog);
/// Empty if the options name no replay.
[[nodiscard]] saves::Replay open_replay(const CommandOptions& options);

/// N ticks, or else the replay's length, or else 600.
[[nodiscard]] int ticks_to_run(const CommandOptions& options, const saves::Replay& replay);

/// Throws if the log's filter names a kind that is not loaded.
void check_trace_filter(const CommandOptions& options, const level::Catalog& catalog);

} // namespace ledgehop::cli
