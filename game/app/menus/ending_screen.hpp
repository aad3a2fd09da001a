#pragma once

#include "app/app.hpp"
#include "view/particles.hpp"

#include <optional>
#include <string>
#include <vector>

namespace ledgehop::app {

/// After a pack's last stage: the hero leads its enemies home, under the totals.
class EndingScreen : public Screen {
public:
    EndingScreen(App& app, const ListedPack& pack);

    [[nodiscard]] std::string name() const override { return "ending"; }
    void press(const Press& press) override;
    void click(Point pixel) override;
    void tick(bool on_top) override;
    void draw(paint::Canvas& canvas, float part, bool on_top) override;

private:
    void draw_parade(paint::Canvas& canvas, Point leader);

    App& app_;
    const ListedPack& pack_;
    std::vector<std::string> lines_;
    level::Catalog catalog_;
    std::vector<std::optional<paint::Sheet>> sheets_;
    level::StageMap road_;
    view::Particles fireworks_;
    std::uint32_t random_ = 0;
    int ticks_ = 0;
};

} // namespace ledgehop::app
