// The menus that open over a stage.
#pragma once

#include "app/app.hpp"

#include <string>
#include <vector>

namespace ledgehop::app {

/// Goes to a stage. If it cannot be loaded, says why and stays.
void start_stage(App& app, const StageChoice& stage);

void open_pause_menu(App& app, const StageChoice& stage);
void open_clear_menu(App& app, const StageChoice& stage, std::vector<std::string> results);
void open_game_over_menu(App& app, const StageChoice& stage);

} // namespace ledgehop::app
