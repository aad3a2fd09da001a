// All that the palette offers, in its groups.
#pragma once

#include "editor/model/clip.hpp"
#include "maps/decoration/piece_files.hpp"
#include "maps/vocabulary.hpp"

namespace ledgehop::editor {

struct PaletteItem {
    std::string word; ///< As a map or a decoration file spells it.
    std::string label;
    std::string summary{};
    std::string group{}; ///< Empty for an item that only a search finds, and for pieces.
    Layer layer{};       ///< `behind` for any prop.
    maps::Meaning meaning{};
    bool is_users = false; ///< The kind did not come with the game.
};

/// The group that the kind declares, or else one that suits its traits. Empty for a shot or a
/// boss's part. Untranslated.
[[nodiscard]] std::string group_of(const level::KindInfo& kind, const level::Catalog& catalog);

/// The tiles, the kinds in the order of their groups, the walls and the props.
[[nodiscard]] std::vector<PaletteItem> palette_items(const level::Catalog& catalog,
                                                     const std::vector<maps::PieceFile>& walls,
                                                     const std::vector<maps::PieceFile>& props);

/// The items that match the text: those whose names start with it, then those whose names hold it,
/// and then those whose summaries or groups do.
[[nodiscard]] std::vector<const PaletteItem*> search(const std::vector<PaletteItem>& items,
                                                     const std::string& text);

} // namespace ledgehop::editor
