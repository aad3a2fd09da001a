// What the editor draws over the map.
#pragma once

#include "editor/screens/editor_session.hpp"
#include "editor/screens/overlay.hpp"

namespace ledgehop::editor {

/// The solver's answer, the patrols, the problems, the signals and the last run.
void draw_findings(const Overlay& overlay, const EditorSession& session);

/// The selection, the gesture, the handles and the jump arc.
void draw_tool_marks(const Overlay& overlay, const EditorSession& session, bool is_pointing);

/// Red needs a proof or an error. A search that merely gave up is yellow. `findings` may be null.
[[nodiscard]] paint::Color verdict_color(const Findings* findings);

} // namespace ledgehop::editor
