// Opening links, and handing them to the player.
#pragma once

#include "app/game_data.hpp"
#include "app/router.hpp"
#include "links/stage_link.hpp"
#include "ui/screen_context.hpp"

namespace ledgehop::app {

/// Throws std::runtime_error.
[[nodiscard]] StageChoice choose_link(const GameData& data, std::string_view address);

/// The link to a stage that is being played. It names the stage, if whoever opens it will have the
/// stage's pack or must get the pack for its kinds. Otherwise it holds the stage. Throws
/// std::runtime_error.
[[nodiscard]] links::StageLink link_to(const Launch& launch, const StageChoice& stage,
                                       const level::Level& level, const maps::MapLook& look);

/// Asks for the site's address first, if it is not known.
void offer_link(ui::ScreenContext& ui, GameData& data, const links::StageLink& made);

/// Saves the answer in the settings, and then calls `then`.
void ask_for_site(ui::ScreenContext& ui, saves::Profile& profile, std::function<void()> then = {});

void ask_for_link(ui::ScreenContext& ui, Router& router, const GameData& data);

} // namespace ledgehop::app
