#pragma once

#include "editor/model/document.hpp"
#include "level/catalog.hpp"

namespace ledgehop::editor {

/// A piece of a map, with its own top left cell as the first.
using Clip = level::StageMap;

/// The range must be within the grid.
[[nodiscard]] Clip clip_of(const Grid& grid, level::CellRange range);
[[nodiscard]] Clip mirrored(const Clip& clip, const level::Catalog& catalog);
[[nodiscard]] level::Tiles mirrored(level::Tiles tiles);

/// Its air leaves what is there, and its player is left out if the map has one. It does not end the
/// document's step.
void put_clip(Document& document, const Clip& clip, level::Cell top_left);

/// Stamps the clip, and grows the map to hold all of it. With `pastes_air`, the clip's air erases
/// what is there. Returns the cells that the clip covers, which move if the map grows left or up.
level::CellRange paste(Document& document, const Clip& clip, level::Cell top_left, bool pastes_air);

} // namespace ledgehop::editor
