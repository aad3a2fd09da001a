#pragma once

#include "app/editor/editor_session.hpp"
#include "app/editor/widgets.hpp"

namespace ledgehop::app {

/// The facing and the parameters of the selected body, if there is one.
void compose_body_panel(Widgets& widgets, EditorSession& desk);

} // namespace ledgehop::app
