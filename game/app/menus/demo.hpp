#pragma once

#include "app/launch.hpp"
#include "host/loading/registry.hpp"
#include "session/attempt.hpp"
#include "view/stage_view.hpp"

#include <optional>

namespace ledgehop::app {

/// Plays a pack's stages behind the title, from the winning replays in the pack's `replays` folder.
/// A stage with no replay shows only scenery.
class Demo {
public:
    Demo(paint::Art& art, const host::Registry& registry, const ListedPack& pack);

    void tick();
    void draw(paint::Canvas& canvas, float part);

private:
    void start(std::size_t index);

    paint::Art& art_;
    const host::Registry& registry_;
    const ListedPack& pack_;
    paint::Theme scenery_;
    std::size_t index_ = 0;
    std::optional<session::Attempt> attempt_;
    std::optional<view::StageView> view_;
    int ticks_ = 0;
};

} // namespace ledgehop::app
