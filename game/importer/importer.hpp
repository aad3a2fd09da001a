// Makes a pack of a map that was made for another game. All guessing about maps is in this part.
#pragma once

#include "host/plugins.hpp"
#include "maps/maps.hpp"

#include <map>
#include <string>
#include <vector>

namespace ledgehop::importer {

struct ImportResult {
    /// The bytes of each of the pack's files, by its path in the pack.
    std::map<std::string, std::string> files;
    /// For the user, a line each: every guess, and what was left as decoration.
    std::vector<std::string> report;
    std::vector<std::string> warnings; ///< About what had to be left out.
};

/// Keeps what the source's own legends say, and guesses the rest. Changes none of the user's files.
/// Throws FileError.
[[nodiscard]] ImportResult import_map(const maps::LevelFiles& source, const host::Plugins& plugins);

} // namespace ledgehop::importer
