#pragma once

#include "files/toml.hpp"
#include "packs/pack.hpp"

namespace ledgehop::packs {

/// Reads the `exits` of each [[stage]], once the pack has all its stages, and checks that the
/// hidden stages can be found.
void read_exits(const toml::array& entries, Pack& pack, base::Problems& problems);

} // namespace ledgehop::packs
