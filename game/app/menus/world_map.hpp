#pragma once

#include "app/menus/stage_card.hpp"
#include "view/screen.hpp"

#include <span>

namespace ledgehop::app {

/// A pack's stages as places on its picture of the world, between which the hero walks.
class WorldMap {
public:
    static constexpr Rect panel{0, view::screen.h - 92, view::screen.w, 92};

    /// `picture` is in the atlas.
    WorldMap(Rect picture, const StageCard& first);

    /// Walks the hero on toward that stage.
    void tick(const StageCard& selected);
    /// With a panel on the selected stage at the foot.
    void draw(paint::Canvas& canvas, paint::Art& art, std::span<const StageCard> cards,
              const StageCard& selected, int prizes_held) const;

    [[nodiscard]] static Rect box_of(const StageCard& card);
    /// The next stage or else the last, if it lies that way.
    [[nodiscard]] static std::optional<std::size_t> step_from(std::span<const StageCard> cards,
                                                              std::size_t stage, bool upward);

private:
    Rect picture_;
    Point hero_;
    bool faces_left_ = false;
    int ticks_ = 0;
};

} // namespace ledgehop::app
