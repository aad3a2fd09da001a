#pragma once

#include "editor/model/document.hpp"
#include "level/catalog.hpp"

namespace ledgehop::editor {

/// The layer that the tools work on. Nothing stands for the tiles and bodies.
using Layer = std::optional<maps::DecorLayer>;

/// A piece of a map, with its own top left cell as the first.
struct Clip {
    level::StageMap stage;
    maps::Decoration decoration{};
    bool has_stage = true; ///< If not, `stage` is empty, and gives only the size.
};

/// The layers of decoration that go with a range that is selected on `layer`. Tiles and bodies take
/// all with them, except that a single cell leaves its surroundings alone.
[[nodiscard]] std::vector<maps::DecorLayer> layers_with(Layer layer, level::CellRange range);

/// The range must be within the map.
[[nodiscard]] Clip clip_of(const Document& document, level::CellRange range, Layer layer);

[[nodiscard]] Clip mirrored(const Clip& clip, const level::Catalog& catalog);
[[nodiscard]] level::Tiles mirrored(level::Tiles tiles);

/// The clip's air erases nothing, and the clip's player is left out if the map has a player. The
/// document's undo step stays open.
void put_clip(Document& document, const Clip& clip, level::Cell top_left);

/// Calls `put_clip`, after growing the map to hold the whole clip. With `pastes_air`, the clip's
/// air erases tiles and bodies. Returns the cells that the clip covers, which move if the map grows
/// left or up.
level::CellRange paste(Document& document, const Clip& clip, level::Cell top_left, bool pastes_air);

} // namespace ledgehop::editor
