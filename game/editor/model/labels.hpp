// What the editor calls things, in the user's language.
#pragma once

#include "level/catalog.hpp"
#include "level/tile_table.hpp"

namespace ledgehop::editor {

/// "Tall grass" for tall_grass.
[[nodiscard]] std::string label_of(std::string name);
[[nodiscard]] std::string label_of(const level::KindInfo& kind);
[[nodiscard]] std::string label_of(const level::ParamInfo& param);
[[nodiscard]] std::string label_of(const level::TileType& tile);
[[nodiscard]] std::string summary_of(const level::TileType& tile);

} // namespace ledgehop::editor
