#pragma once

#include "app/game_data.hpp"
#include "ui/screen_context.hpp"

namespace ledgehop::app {

/// Opens the shop over the world map. It sells hats and colours for the coins of that pack.
void open_shop(ui::ScreenContext& ui, saves::Profile& profile, const std::string& pack);

} // namespace ledgehop::app
