#pragma once

#include "maps/locator.hpp"
#include "maps/model/layered_map.hpp"

#include <memory>
#include <string_view>

namespace ledgehop::maps::tiled {

/// From the decoded text of a TMX or JSON map. The file of the `problems`, which must outlive it,
/// is where its tilesets and templates are looked for from. Throws FileError.
[[nodiscard]] std::unique_ptr<LayeredMap> open_tiled(std::string_view text, const Locator& locate,
                                                     base::Problems& problems);

} // namespace ledgehop::maps::tiled
