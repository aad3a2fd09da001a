#pragma once

#include "app/demo.hpp"
#include "app/menu.hpp"

namespace ledgehop::app {

class TitleScene : public Scene {
public:
    explicit TitleScene(App& app);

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
