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

/// The clip's air erases nothing, and the clip's player is left out if the map has a player. The
/// document's undo step stays open.
void put_clip(Document& document, const Clip& clip, level::Cell top_left);

/// Calls `put_clip`, after growing the map to hold the whole clip. With `pastes_air`, the clip's
/// air erases. Returns the cells that the clip covers, which move if the map grows left or up.
level::CellRange paste(Document& document, const Clip& clip, level::Cell top_left, bool pastes_air);

} // namespace ledgehop::editor
