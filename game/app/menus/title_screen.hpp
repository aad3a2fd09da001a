#pragma once

#include "app/menus/demo.hpp"
#include "app/menus/menu.hpp"

namespace ledgehop::app {

class TitleScreen : public Screen {
public:
    explicit TitleScreen(App& app);

    [[nodiscard]] std::string name() const override { return "title"; }
    void press(const Press& press) override { menu_.press(app_, press); }
    void point(Point pixel) override { menu_.point(app_, pixel, menu_box()); }
    void click(Point pixel) override { menu_.click(app_, pixel, menu_box()); }
    void reword() override;
    void tick(bool on_top) override;
    void draw(paint::Canvas& canvas, float part, bool on_top) override;

private:
    /// Along the foot, where the demo has only ground.
    [[nodiscard]] Rect menu_box() const { return {40, 498, 880, menu_.height()}; }

    App& app_;
    Menu menu_;
    Demo demo_;
};

} // namespace ledgehop::app
