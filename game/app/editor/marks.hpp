// What the editor draws over the map.
#pragma once

#include "app/editor/editor_session.hpp"
#include "app/editor/pen.hpp"

namespace ledgehop::app {

/// The solver's answer, the patrols, the problems, the signals and the last run.
void draw_findings(const Pen& pen, const EditorSession& desk);

/// The selection, the gesture, the handles and the jump arc.
void draw_tool_marks(const Pen& pen, const EditorSession& desk, bool is_pointing);

} // namespace ledgehop::app
