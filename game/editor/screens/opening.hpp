// The ways into the editor, and from one map to another.
#pragma once

#include "app/game_data.hpp"
#include "app/router.hpp"
#include "ui/screen_context.hpp"

namespace ledgehop::editor {

class EditorSession;

/// Replaces all screens with the editor, on the launch's map or pack, or else on a new stage. Then
/// offers to recover any unsaved work. Throws if the map cannot be loaded.
void start_editing(ui::ScreenContext& ui, app::Router& router, app::GameData& data);

/// Opens another map or pack, or a new stage for an empty path. The clipboard is kept.
void switch_to(EditorSession& session, const std::filesystem::path& place);

/// Offers a new stage, a new pack, and the user's own maps and packs.
void ask_what_to_open(EditorSession& session);

/// Goes back to the title, or quits if the editor was started from the command line.
void leave_editor(EditorSession& session);

} // namespace ledgehop::editor
