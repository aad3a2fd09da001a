#pragma once

#include "maps/locator.hpp"
#include "maps/model/layered_map.hpp"

#include <memory>
#include <string_view>

namespace ledgehop::maps::tiled {

/// Takes the decoded text of a TMX or JSON map. Tilesets and templates are found relative to
/// `problems.file()`. The `problems` must outlive the result. Throws FileError.
[[nodiscard]] std::unique_ptr<LayeredMap> open_tiled(std::string_view text, const Locator& locate,
                                                     base::Problems& problems);

} // namespace ledgehop::maps::tiled
