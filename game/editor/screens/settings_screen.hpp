#pragma once

#include "editor/screens/editor_session.hpp"

namespace ledgehop::editor {

/// The stage's title, look, rules and medals, in a panel beside the map. Each change is an undo
/// step of the map, and is saved with it.
void open_settings_screen(EditorSession& session);

void ask_for_size(EditorSession& session);

} // namespace ledgehop::editor
