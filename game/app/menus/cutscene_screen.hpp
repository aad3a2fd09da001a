// A pack's cutscenes, which one press skips.
#pragma once

#include "app/game_data.hpp"
#include "app/router.hpp"
#include "ui/screen_context.hpp"

#include <functional>

namespace ledgehop::app {

/// Plays a cutscene of `Pack::cutscenes`, and then calls `then`. If the cutscene cannot be played,
/// this says why and calls `then` at once.
void show_cutscene(ui::ScreenContext& ui, GameData& data, const ListedPack& pack,
                   const std::string& name, const packs::PackStage& stage,
                   const std::function<void()>& then);

/// Plays a stage's cutscene, and then starts the stage.
void enter_stage_by_cutscene(ui::ScreenContext& ui, Router& router, GameData& data,
                             const ListedPack& pack, std::size_t index);
/// Starts a stage, after its cutscene if the player has not seen that yet.
void enter_stage(ui::ScreenContext& ui, Router& router, GameData& data, const ListedPack& pack,
                 std::size_t index);

} // namespace ledgehop::app
