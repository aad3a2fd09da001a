#pragma once

#include "app/game_data.hpp"
#include "ui/screen_context.hpp"

namespace ledgehop::app {

/// Changes take effect at once, and are saved when the menu closes.
void open_options(ui::ScreenContext& ui, GameData& data);

} // namespace ledgehop::app
