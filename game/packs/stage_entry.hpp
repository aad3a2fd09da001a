#pragma once

#include "files/toml.hpp"
#include "packs/pack.hpp"

namespace ledgehop::packs {

/// Reads one [[stage]] of a pack.toml. A missing world or place follows on from the `last` stage.
[[nodiscard]] PackStage read_stage_entry(const toml::table& table, const PackStage& last,
                                         base::Problems& problems);

} // namespace ledgehop::packs
