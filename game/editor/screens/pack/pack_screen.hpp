#pragma once

#include "editor/screens/editor_session.hpp"

namespace ledgehop::editor {

/// Edits all of pack.toml, and exports the pack. Throws if the map is in no pack.
void open_pack_screen(EditorSession& session);

} // namespace ledgehop::editor
