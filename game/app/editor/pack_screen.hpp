#pragma once

#include "app/editor/editor_session.hpp"

namespace ledgehop::app {

/// Shows the stages of the desk's pack, to add, order, title and export. Throws if it has none.
void open_pack_screen(EditorSession& desk);

} // namespace ledgehop::app
