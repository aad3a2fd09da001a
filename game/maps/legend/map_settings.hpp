#pragma once

#include "files/toml.hpp"
#include "maps/legend/legend.hpp"

namespace ledgehop::maps {

[[nodiscard]] MapSettings read_map_settings(const toml::table& table, base::Problems& problems);

} // namespace ledgehop::maps
