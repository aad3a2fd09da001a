// Finding the .tiled-project file that a map belongs to. A map does not name its project.
#pragma once

#include "maps/locator.hpp"
#include "maps/tree/element.hpp"

#include <filesystem>
#include <vector>

namespace ledgehop::maps::tiled {

/// Each root is empty if there is no such file.
struct ProjectFile {
    Element root{};
    Element object_types{};
    std::vector<std::filesystem::path> files{}; ///< The files that were read.
};

/// Finds the nearest project that is beside the map, or is above the map and lists its folder. The
/// search ends at the top of a pack. The map is `problems.file()`. A file that cannot be read gives
/// a warning.
[[nodiscard]] ProjectFile find_project(const Locator& locate, base::Problems& problems);

} // namespace ledgehop::maps::tiled
