#pragma once

#include "files/toml.hpp"
#include "packs/pack.hpp"

namespace ledgehop::packs {

/// One [[stage]] of a pack.toml. It follows on from the `last`, where it leaves out its world or
/// its place.
[[nodiscard]] PackStage read_stage_entry(const toml::table& table, const PackStage& last,
                                         base::Problems& problems);

} // namespace ledgehop::packs
