#pragma once

#include "editor/screens/editor_session.hpp"

namespace ledgehop::editor {

/// The pack's world map, on which the stages are dragged into place.
void open_chart_screen(EditorSession& session);

} // namespace ledgehop::editor
