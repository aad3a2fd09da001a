#pragma once

#include "check/map_check.hpp"
#include "packs/pack.hpp"

namespace ledgehop::check {

/// A summary of each stage, and all that is wrong with the pack, which is the map of `files`. The
/// legend and the tunings of `files` apply to every stage.
[[nodiscard]] FileReport pack(const maps::LevelFiles& files, const host::Registry& registry,
                              const TuneTest& is_playable);

/// Throws FileError unless the zipped pack is fit to install, since an update that cannot be played
/// must not replace a version that can. Returns the warnings. No stage is run.
[[nodiscard]] std::vector<base::Problem> require_installable(const packs::Pack& zipped,
                                                             const host::Registry& registry);

} // namespace ledgehop::check
