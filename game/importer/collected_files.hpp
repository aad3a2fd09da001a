#pragma once

#include "level/catalog.hpp"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace ledgehop::importer {

/// A map and all that it refers to, laid out so that its editor still finds everything.
struct CollectedFiles {
    /// Each file's bytes, by its path in the pack.
    std::map<std::string, std::string> files;
    std::filesystem::path map; ///< The map's path in the pack.
    /// For the user: what was found elsewhere than the map says.
    std::vector<std::string> remarks;
    std::vector<std::string> warnings; ///< About files that are missing, or were found far away.
};

/// A file that is not where the map says is looked for by name, near the map. Paths that would not
/// hold in the pack are corrected in the copies. For LDtk, `map` is the project. Throws FileError.
[[nodiscard]] CollectedFiles collect_files(const std::filesystem::path& map,
                                           const level::Catalog& catalog);

} // namespace ledgehop::importer
