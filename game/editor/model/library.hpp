// The user's own stages and packs.
#pragma once

#include <filesystem>
#include <vector>

namespace ledgehop::editor {

struct LibraryEntry {
    std::filesystem::path map;
    std::filesystem::path pack{}; ///< Empty for a lone map.
    std::string pack_title{};
    std::size_t stage_count = 0;
};

/// What was opened lately, latest first; and then the rest of the data folder's maps and unzipped
/// packs, newest first. A pack is listed once, with the map that was last open.
[[nodiscard]] std::vector<LibraryEntry> list_library(const std::filesystem::path& data_folder);

/// Puts the map first in that list. The order is only a convenience, so this never throws.
void note_opened(const std::filesystem::path& data_folder, const std::filesystem::path& map);

} // namespace ledgehop::editor
