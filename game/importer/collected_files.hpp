#pragma once

#include "level/catalog.hpp"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace ledgehop::importer {

/// A map and all that it refers to, laid out so that its editor still finds everything.
struct CollectedFiles {
    /// The bytes of each, by its path in the pack.
    std::map<std::string, std::string> files;
    std::filesystem::path map; ///< Among those.
    /// For the user: what was found elsewhere than the map says.
    std::vector<std::string> remarks;
    std::vector<std::string> warnings; ///< Of what was not found, or found far away.
};

/// A file that is not where the map says is looked for by its name, near the map. The copy of a
/// file that names another by a path that would not hold in the pack is mended. For LDtk, `map` is
/// the project. Throws FileError.
[[nodiscard]] CollectedFiles collect_files(const std::filesystem::path& map,
                                           const level::Catalog& catalog);

} // namespace ledgehop::importer
