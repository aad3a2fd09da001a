// Putting a changed stage back in its map's file, with nothing lost from either.
#pragma once

#include "maps/maps.hpp"

namespace ledgehop::maps {

struct Rewritten {
    std::string map;
    /// If it has to change. The old map means the same with it, so it can be written first.
    std::optional<std::string> legend{};
};

/// Whether the name's ending is one of a format that the game writes.
[[nodiscard]] bool can_be_rewritten(const std::filesystem::path& map);

/// The bytes that make `files.map`, which need not exist, read as the stage. They keep the titles,
/// the separator, the line ends and the legend's names of the file that is there. Throws FileError,
/// which says what the stage or that file would lose; or GuessedEncoding, unless the user has
/// accepted the guess.
[[nodiscard]] Rewritten rewrite_map(const LevelFiles& files, const level::StageMap& stage,
                                    const level::Catalog& catalog, bool accepts_guess = false);

} // namespace ledgehop::maps
