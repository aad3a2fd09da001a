// Which progress belongs to which pack. Versions and copies of one pack share a key, and unrelated
// packs never do, even if their files have the same name.
#pragma once

#include "packs/pack.hpp"
#include "saves/progress.hpp"

namespace ledgehop::saves {

/// The pack as it is now, with the key that its file name suggests.
[[nodiscard]] KnownPack describe_pack(const packs::Pack& pack);

/// Records the pack in `progress`, and returns its key.
std::string register_pack(Progress& progress, KnownPack pack);

/// Records a pack that was just installed. The pack gets the key of any version that it updates,
/// and never the key of a deleted pack that had its path.
void register_installed_pack(Progress& progress, KnownPack pack,
                             const std::optional<std::string>& earlier_key);

} // namespace ledgehop::saves
