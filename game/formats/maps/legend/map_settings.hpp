#pragma once

#include "formats/maps/legend/legend.hpp"
#include "formats/text/toml.hpp"

namespace ledgehop::formats {

[[nodiscard]] MapSettings read_map_settings(const toml::table& table, base::Problems& problems);

} // namespace ledgehop::formats
