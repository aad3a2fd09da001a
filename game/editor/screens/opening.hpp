// The ways into the editor, and from one map to another.
#pragma once

#include "app/app.hpp"
#include "editor/screens/services.hpp"

namespace ledgehop::editor {

class EditorSession;

/// The function replaces all screens with the list of the user's stages and packs. If the launch
/// asks for the editor, it opens the launch's map or pack instead, or else a new stage, and throws
/// if that cannot be loaded. Either way it then offers to recover any unsaved work.
[[nodiscard]] app::App::OpenEditor make_opener();

/// Opens a map or a pack, or a new stage for an empty path. Offers to import another game's map.
void open_place(const Services& services, const std::filesystem::path& place);

/// Asks about unsaved work, opens another stage of the pack, and calls `then` with its session.
void switch_to(EditorSession& session, const std::filesystem::path& map,
               const std::function<void(EditorSession&)>& then = {});

void ask_for_new_pack(const Services& services);

/// Asks about unsaved work, and goes to the list of stages and packs.
void leave_editor(EditorSession& session);

} // namespace ledgehop::editor
