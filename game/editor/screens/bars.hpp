// The editor's top and bottom bars.
#pragma once

#include "editor/screens/editor_session.hpp"
#include "ui/widgets.hpp"

namespace ledgehop::editor {

/// The tools, the file and the solver's verdict.
void compose_top_bar(ui::Widgets& widgets, EditorSession& session);
/// Shows what is under the pointer, and the keys. Compose this bar last, so that it knows the tip.
void compose_bottom_bar(ui::Widgets& widgets, const EditorSession& session, bool uses_keys);

/// The solver's verdict on the current map, as a sentence.
[[nodiscard]] std::string verdict_of(const EditorSession& session);

} // namespace ledgehop::editor
