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
    std::vector<std::filesystem::path> files{}; ///< Those that were read.
};

/// The nearest project that is beside the map, or that is above it and lists its folder. The search
/// ends at the top of a pack. The map is the file of the `problems`, which get a warning for a file
/// that cannot be read.
[[nodiscard]] ProjectFile find_project(const Locator& locate, base::Problems& problems);

} // namespace ledgehop::maps::tiled
