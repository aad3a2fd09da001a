#pragma once

#include "app/game_data.hpp"
#include "ui/screen_context.hpp"

#include <functional>

namespace ledgehop::app {

/// Opens the shop over the world map. It sells hats and colours for the coins of that pack.
/// `on_sale` is called after each purchase.
void open_shop(ui::ScreenContext& ui, saves::Profile& profile, const std::string& pack,
               std::function<void()> on_sale);

} // namespace ledgehop::app
