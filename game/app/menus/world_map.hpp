#pragma once

#include "app/menus/stage_card.hpp"
#include "ui/geometry.hpp"

#include <span>

namespace ledgehop::app {

/// A pack's stages as places on its picture of the world, between which the hero walks.
class WorldMap {
public:
    static constexpr Rect panel{0, ui::screen.h - 92, ui::screen.w, 92};

    /// `picture` is in the atlas.
    WorldMap(Rect picture, const StageCard& first);

    /// Walks the hero on toward that stage.
    void tick(const StageCard& selected);
    /// Also draws a panel about the selected stage, at the bottom.
    void draw(paint::Canvas& canvas, paint::Art& art, std::span<const StageCard> cards,
              const StageCard& selected, int prizes_held) const;

    [[nodiscard]] static Rect box_of(const StageCard& card);
    /// The next stage or else the previous stage, if either lies in that direction.
    [[nodiscard]] static std::optional<std::size_t> step_from(std::span<const StageCard> cards,
                                                              std::size_t stage, bool upward);

private:
    Rect picture_;
    Point hero_;
    bool faces_left_ = false;
    int ticks_ = 0;
};

/// The roads between the stages, and a marker for each.
void draw_stages_on_map(paint::Canvas& canvas, paint::Art& art, std::span<const StageCard> cards,
                        int ticks);

} // namespace ledgehop::app
