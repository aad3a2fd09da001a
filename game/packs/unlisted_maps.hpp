#pragma once

#include "packs/pack.hpp"

#include <set>

namespace ledgehop::packs {

/// Of the files in a pack's folder, the maps that it does not list, with the legends, replays,
/// tilesets and pictures that only they use. The names are from the pack's folder.
[[nodiscard]] std::set<std::string> files_of_unlisted_maps(const Pack& pack,
                                                           const std::vector<std::string>& names,
                                                           const level::Catalog& catalog);

} // namespace ledgehop::packs
