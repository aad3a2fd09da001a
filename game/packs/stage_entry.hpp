#pragma once

#include "files/toml.hpp"
#include "packs/pack.hpp"

#include <span>

namespace ledgehop::packs {

/// Reads one [[stage]] of a pack.toml. A missing world or place follows on from the `earlier`
/// stages. The exits are left for `read_exits`.
[[nodiscard]] PackStage read_stage_entry(const toml::table& table,
                                         std::span<const PackStage> earlier,
                                         base::Problems& problems);

/// A place on the pack's world map, or nothing if the key is missing.
[[nodiscard]] std::optional<Point> read_chart_point(const toml::table& table, std::string_view key,
                                                    base::Problems& problems);

} // namespace ledgehop::packs
