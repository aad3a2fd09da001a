// Carrying progress from one computer or browser to another.
#pragma once

#include "app/game_data.hpp"
#include "app/router.hpp"
#include "ui/screen_context.hpp"

namespace ledgehop::app {

/// Also offers the setting of the site for links.
void open_progress_menu(ui::ScreenContext& ui, GameData& data);

/// Merges the file with the player's progress, and goes to the title. Throws FileError.
void load_progress(ui::ScreenContext& ui, Router& router, GameData& data,
                   const std::filesystem::path& file);

} // namespace ledgehop::app
