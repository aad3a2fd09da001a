#pragma once

#include "files/toml.hpp"
#include "maps/legend/legend.hpp"

namespace ledgehop::maps {

[[nodiscard]] MapSettings read_map_settings(const toml::table& table, base::Problems& problems);

// A pack's [[stage]] has these keys too.
[[nodiscard]] GivenMood read_mood(const toml::table& table, base::Problems& problems);
[[nodiscard]] std::vector<int> read_medals(const toml::table& table, base::Problems& problems);

} // namespace ledgehop::maps
