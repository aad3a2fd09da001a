// The ways into the editor, and from one map to another.
#pragma once

#include "app/app.hpp"

namespace ledgehop::app {

class EditorSession;

/// Leaves all screens for the editor, on the map or the pack of `files`, or on a new stage if they
/// name none. It then offers any of its work that was never saved. Throws if it cannot be loaded.
void start_editing(App& app, const maps::LevelFiles& files);

/// Goes on to another map or pack, or for an empty path to a new stage. The clipboard goes along.
void switch_to(EditorSession& desk, const std::filesystem::path& place);

/// Offers a new stage, a new pack, and those that the user has.
void ask_what_to_open(EditorSession& desk);

/// Back to where the editor was started from.
void leave_editor(EditorSession& desk);

} // namespace ledgehop::app
