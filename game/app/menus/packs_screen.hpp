#pragma once

#include "app/game_data.hpp"
#include "app/router.hpp"
#include "ui/screen_context.hpp"

namespace ledgehop::app {

/// Replaces all screens with the list of packs, to play, install, update and remove.
void open_packs_screen(ui::ScreenContext& ui, Router& router, GameData& data);

/// Opens that list, installs the zip, and goes on to the pack's stages. Throws FileError.
void install_pack(ui::ScreenContext& ui, Router& router, GameData& data,
                  const std::filesystem::path& zip);

} // namespace ledgehop::app
