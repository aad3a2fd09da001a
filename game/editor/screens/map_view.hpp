#pragma once

#include "editor/screens/editor_session.hpp"

namespace ledgehop::editor {

/// Draws the map as it will look in play, with a preview of the brush or paste. The drawing may
/// spill out of the viewport, so draw the panels afterwards.
void draw_map(paint::Canvas& canvas, const EditorSession& session, bool shows_brush);

} // namespace ledgehop::editor
