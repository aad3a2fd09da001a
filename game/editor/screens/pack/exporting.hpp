#pragma once

#include "editor/screens/editor_session.hpp"

namespace ledgehop::editor {

/// Saves the open stage, asks for a folder, exports the pack, and shows where the zip is.
void export_pack(EditorSession& session);
/// The same for the zip of a web site that plays the pack. Throws if there is no web build.
void publish_pack(EditorSession& session);

} // namespace ledgehop::editor
