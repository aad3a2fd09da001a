#pragma once

#include "packs/pack.hpp"

#include <set>

namespace ledgehop::packs {

/// Picks from `names` the maps that the pack does not list, with the legends, replays, tilesets and
/// pictures that only those maps use. The names are relative to the pack's folder.
[[nodiscard]] std::set<std::string> files_of_unlisted_maps(const Pack& pack,
                                                           const std::vector<std::string>& names,
                                                           const level::Catalog& catalog);

} // namespace ledgehop::packs
