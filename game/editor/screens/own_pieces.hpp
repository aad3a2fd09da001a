#pragma once

#include "editor/screens/editor_session.hpp"

namespace ledgehop::editor {

/// Asks for a PNG file, copies it among the walls or props of the map's pack or folder, and takes
/// it in hand.
void ask_for_own_piece(EditorSession& session, maps::DecorLayer layer);

} // namespace ledgehop::editor
