// A pack's opening and ending: pages of text, over a backdrop of marching enemies.
#pragma once

#include "app/game_data.hpp"
#include "app/router.hpp"
#include "ui/screen_context.hpp"

namespace ledgehop::app {

/// Shows the hero chasing the enemies. The pack's first stage follows.
void show_opening(ui::ScreenContext& ui, Router& router, GameData& data, const ListedPack& pack);
/// Shows the pack's last cutscene. Then the hero leads the enemies home,
/// under the totals and then the credits.
void show_ending(ui::ScreenContext& ui, Router& router, GameData& data, const ListedPack& pack);

} // namespace ledgehop::app
