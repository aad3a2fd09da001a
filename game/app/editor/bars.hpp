// The editor's top and bottom bars.
#pragma once

#include "app/editor/editor_session.hpp"
#include "app/editor/widgets.hpp"

namespace ledgehop::app {

/// The tools, the file and the solver's verdict.
void compose_top_bar(Widgets& widgets, EditorSession& desk);
/// What is under the pointer, and the keys. It goes last, to know the pointer's tip.
void compose_bottom_bar(Widgets& widgets, const EditorSession& desk);

/// In a sentence, of the map as it now is.
[[nodiscard]] std::string verdict_of(const EditorSession& desk);

} // namespace ledgehop::app
