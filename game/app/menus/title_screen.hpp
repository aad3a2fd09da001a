#pragma once

#include "app/menus/demo.hpp"
#include "app/menus/menu.hpp"

namespace ledgehop::app {

class TitleScreen : public Screen {
public:
    explicit TitleScreen(App& app);

    [[nodiscard]] std::string name() const override { return "title"; }
    void press(const Press& press) override { menu_.press(app_, press); }
    void tick(bool on_top) override;
    void draw(paint::Canvas& canvas, float part, bool on_top) override;

private:
    App& app_;
    Menu menu_;
    Demo demo_;
};

} // namespace ledgehop::app
