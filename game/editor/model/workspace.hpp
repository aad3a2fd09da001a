#pragma once

#include "editor/model/clip.hpp"
#include "editor/model/pack_store.hpp"
#include "editor/model/viewport.hpp"

#include <deque>

namespace ledgehop::editor {

/// What the editor keeps from one map to the next, for as long as the game runs.
class Workspace {
public:
    struct ClosedMap {
        std::filesystem::path map;
        Document document;
        Viewport view;
    };

    /// Keeps the map's undo history. Only the last few maps' are kept.
    void put_away(ClosedMap closed);
    [[nodiscard]] std::optional<ClosedMap> take_out(const std::filesystem::path& map);

    /// The last pack is shared, so that its undo history serves all its stages. Throws FileError.
    [[nodiscard]] std::shared_ptr<PackStore> pack_at(const std::filesystem::path& place);

    std::optional<Clip> clipboard;
    /// The palette's items that were last chosen, latest first, by their layers and words.
    std::deque<std::pair<Layer, std::string>> recent_items;
    std::filesystem::path export_folder; ///< Where the last zip went, if any.

private:
    std::deque<ClosedMap> closed_;
    std::shared_ptr<PackStore> pack_;
};

} // namespace ledgehop::editor
