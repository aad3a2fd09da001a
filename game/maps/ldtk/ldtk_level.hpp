#pragma once

#include "maps/ldtk/project.hpp"
#include "maps/locator.hpp"
#include "maps/model/layered_map.hpp"

namespace ledgehop::maps::ldtk {

/// With no `grid`, a cell is as large as in the level's finest IntGrid. The `problems` must outlive
/// the result. Throws FileError.
[[nodiscard]] std::unique_ptr<LayeredMap> open_level(std::shared_ptr<const Project> project,
                                                     const std::string& level,
                                                     std::optional<int> grid, const Locator& locate,
                                                     base::Problems& problems);

} // namespace ledgehop::maps::ldtk
