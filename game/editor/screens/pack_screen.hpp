#pragma once

#include "editor/screens/editor_session.hpp"

namespace ledgehop::editor {

/// Lists the pack's stages, to add, order, title and export. Throws if the map is in no pack.
void open_pack_screen(EditorSession& session);

} // namespace ledgehop::editor
