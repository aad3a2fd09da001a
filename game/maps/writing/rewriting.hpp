// Putting a changed stage back in its map's file, with nothing lost from either.
#pragma once

#include "maps/maps.hpp"

namespace ledgehop::maps {

struct Rewritten {
    std::string map;
    /// Set if the legend has to change. The old map means the same with the new legend, so the
    /// legend can be written first.
    std::optional<std::string> legend{};
};

/// Whether the extension belongs to a format that the game writes.
[[nodiscard]] bool can_be_rewritten(const std::filesystem::path& map);

/// The bytes that make `files.map`, which need not exist, read as the stage. The existing file's
/// titles, separator, line ends and symbols are kept. Throws FileError to say what the stage or the
/// file would lose. Throws GuessedEncoding for a guessed encoding, unless `accepts_guess`.
[[nodiscard]] Rewritten rewrite_map(const LevelFiles& files, const level::StageMap& stage,
                                    const level::Catalog& catalog, bool accepts_guess = false);

} // namespace ledgehop::maps
