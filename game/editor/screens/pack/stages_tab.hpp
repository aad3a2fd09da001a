#pragma once

#include "app/menus/thumbnails.hpp"
#include "editor/screens/editor_session.hpp"

#include <set>

namespace ledgehop::editor {

/// The pack's stages in a list, beside the keys of the selected stage.
class StagesTab {
public:
    explicit StagesTab(EditorSession& session);

    void compose(ui::Widgets& widgets, Rect area, int& first_row);
    void tick();

private:
    void compose_actions(ui::Widgets& widgets, Point& position, int room);
    void compose_keys(ui::Widgets& widgets, Point position, int room);
    void ask_what_to_add();
    /// The exits on the selected stage's map, and any others that pack.toml gives it.
    [[nodiscard]] std::set<std::string> exit_names();

    EditorSession& session_;
    app::Thumbnails thumbnails_;
    std::size_t selected_;
    bool reveals_selected_ = true;
    bool had_unsaved_work_ = false;
    std::map<std::filesystem::path, std::set<std::string>> exits_on_maps_;
};

} // namespace ledgehop::editor
