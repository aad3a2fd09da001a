// What of a pack's folder its players need. The rest may be private, and is not exported.
#pragma once

#include "packs/pack.hpp"

#include <map>

namespace ledgehop::packs {

/// The contents of files, by their names from the pack's folder.
using PackFiles = std::map<std::string, std::string>;

/// Removes the files that the game does not read, apart from read-mes and licences, and the levels
/// of LDtk projects that no stage uses. Returns the names of what was removed. Throws FileError.
[[nodiscard]] std::vector<std::string> remove_unused(PackFiles& files, const Pack& pack,
                                                     const level::Catalog& catalog);

} // namespace ledgehop::packs
