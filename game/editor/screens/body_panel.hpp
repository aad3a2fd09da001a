#pragma once

#include "editor/screens/editor_session.hpp"
#include "ui/widgets.hpp"

namespace ledgehop::editor {

/// The facing and the parameters that the selected bodies share, if any are selected.
void compose_body_panel(ui::Widgets& widgets, EditorSession& session);

} // namespace ledgehop::editor
