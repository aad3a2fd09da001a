#pragma once

#include "app/game_data.hpp"
#include "app/router.hpp"
#include "editor/model/workspace.hpp"
#include "ui/screen_context.hpp"

namespace ledgehop::editor {

/// What the editor uses of the game around it.
struct Services {
    ui::ScreenContext& ui;
    app::Router& router;
    app::GameData& data;
    std::shared_ptr<Workspace> workspace;
};

} // namespace ledgehop::editor
