#pragma once

#include "app/editor/editor_session.hpp"

namespace ledgehop::app {

/// The map as it will look in play, with what is about to be put in it. It may spill out of the
/// viewport, so the panels go over it.
void draw_map(paint::Canvas& canvas, const EditorSession& desk, bool shows_brush);

} // namespace ledgehop::app
