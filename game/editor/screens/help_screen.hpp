#pragma once

#include "ui/screen_context.hpp"

namespace ledgehop::editor {

/// Lists all of the editor's keys and gestures.
void open_help_screen(ui::ScreenContext& ui);

} // namespace ledgehop::editor
