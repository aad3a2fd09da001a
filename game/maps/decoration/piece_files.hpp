// Where the pictures of walls and props are.
#pragma once

#include "maps/look.hpp"

namespace ledgehop::maps {

/// NAME.png, or NAME.FRAMES.png for frames side by side.
struct PieceFile {
    std::string name; ///< Normalized.
    std::filesystem::path file;
    int frames = 1;
    bool is_own = false; ///< The picture is the map's or its pack's, and not the game's.
};

[[nodiscard]] PieceFile describe_piece_file(const std::filesystem::path& file);

/// "walls" or "props".
[[nodiscard]] const char* piece_folder_of(DecorLayer layer);

/// The layer's pieces, each name once: those in the look's home, then its theme's, and then those
/// of the game's other themes. With no `assets`, only the look's own.
[[nodiscard]] std::vector<PieceFile> piece_files(const MapLook& look, DecorLayer layer,
                                                 const std::filesystem::path& assets);

} // namespace ledgehop::maps
