#pragma once

#include "app/app.hpp"
#include "session/attempt.hpp"
#include "view/stage_view.hpp"

#include <optional>

namespace ledgehop::app {

/// Plays a pack's stages by itself, one after another, from the winning replays in its
/// `replays` folder. Where there is none, it shows the scenery.
class Demo {
public:
    Demo(App& app, const ListedPack& pack);

    void tick();
    void draw(paint::Canvas& canvas, float part) const;

private:
    void start(std::size_t index);

    App& app_;
    const ListedPack& pack_;
    paint::Theme scenery_;
    std::size_t index_ = 0;
    std::optional<session::Attempt> attempt_;
    std::optional<view::StageView> view_;
    int ticks_ = 0;
};

} // namespace ledgehop::app
