// Opening links, and handing them to the player.
#pragma once

#include "app/game_data.hpp"
#include "app/router.hpp"
#include "links/stage_link.hpp"
#include "session/attempt.hpp"
#include "ui/screen_context.hpp"

namespace ledgehop::app {

/// Throws std::runtime_error.
[[nodiscard]] StageChoice choose_link(const GameData& data, std::string_view address);

/// Offers a link to the stage in play. The attempt is the link's ghost, if it was made by one
/// player and clears the stage without help.
void share_run(ui::ScreenContext& ui, GameData& data, const StageChoice& stage,
               const session::Attempt& attempt, const maps::MapLook& look);

/// Asks for the site's address first, if it is not known.
void offer_link(ui::ScreenContext& ui, GameData& data, const links::StageLink& made);

/// Saves the answer in the settings, and then calls `then`.
void ask_for_site(ui::ScreenContext& ui, saves::Profile& profile, std::function<void()> then = {});

void ask_for_link(ui::ScreenContext& ui, Router& router, const GameData& data);

} // namespace ledgehop::app
