#pragma once

#include "check/map_check.hpp"
#include "packs/pack.hpp"

namespace ledgehop::check {

/// Tries each stage's stored route, or else the solver for a few seconds. Warns of each stage that
/// was not won.
void warn_of_unwon_stages(const packs::Pack& pack, const host::Plugins& plugins,
                          FileReport& report);

} // namespace ledgehop::check
