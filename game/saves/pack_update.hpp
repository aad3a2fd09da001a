// Carrying progress over to a new version of a pack, whose stages may have been renamed, moved,
// added or removed.
#pragma once

#include "packs/pack.hpp"
#include "saves/progress.hpp"

namespace ledgehop::saves {

/// The fingerprint of each stage's map, where known. The list may be shorter than the pack.
using Fingerprints = std::vector<std::optional<std::uint64_t>>;

/// The old and the new key of a record whose stage has another file now.
using MovedRecord = std::pair<StageKey, StageKey>;

/// Makes the pack's stages the list that `progress` has under `key`. Each stage takes over the
/// records of the stage that it was in the last list, and stays open if that one was open.
std::vector<MovedRecord> update_stage_list(Progress& progress, const std::string& key,
                                           const packs::Pack& pack, const Fingerprints& maps);

} // namespace ledgehop::saves
