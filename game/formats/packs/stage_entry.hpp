#pragma once

#include "formats/packs/pack.hpp"
#include "formats/text/toml.hpp"

namespace ledgehop::formats {

/// One [[stage]] of a pack.toml. It follows on from the `last`, where it leaves out its world or
/// its place.
[[nodiscard]] PackStage read_stage_entry(const toml::table& table, const PackStage& last,
                                         base::Problems& problems);

} // namespace ledgehop::formats
