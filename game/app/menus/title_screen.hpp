#pragma once

#include "app/game_data.hpp"
#include "app/menus/demo.hpp"
#include "app/router.hpp"
#include "ui/panel_screen.hpp"

namespace ledgehop::app {

class TitleScreen : public ui::PanelScreen {
public:
    TitleScreen(ui::ScreenContext& ui, Router& router, GameData& data);

    [[nodiscard]] std::string name() const override { return "title"; }
    void tick(bool on_top) override;
    void draw(paint::Canvas& canvas, float part, bool on_top) override;

private:
    void compose(ui::Widgets& widgets) override;

    Router& router_;
    GameData& data_;
    Demo demo_;
};

} // namespace ledgehop::app
