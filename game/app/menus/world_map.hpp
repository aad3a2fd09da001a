#pragma once

#include "app/menus/stage_card.hpp"
#include "ui/geometry.hpp"
#include "ui/screen_context.hpp"
#include "view/particles.hpp"

#include <set>
#include <span>

namespace ledgehop::app {

/// The stages whose roads are being paved, and how far, from 0 to 1.
struct RoadOpening {
    std::set<std::size_t> stages{};
    float part = 0;
};

/// A pack's stages as places on its picture of the world, between which the hero walks.
class WorldMap {
public:
    static constexpr Rect panel{0, ui::screen.h - 92, ui::screen.w, 92};

    /// `picture` is in the atlas. The hero starts at `first`, and waits there while the roads open
    /// to the cards whose `index` is in `opening`.
    WorldMap(Rect picture, const StageCard& first, std::set<std::size_t> opening);

    /// Opens the roads further, or walks the hero on toward the selected stage.
    void tick(ui::ScreenContext& ui, std::span<const StageCard> cards, const StageCard& selected);
    /// Opens the roads at once. Returns false if they were open already.
    bool skip_opening();

    /// Also draws a panel about the selected stage, at the bottom.
    void draw(paint::Canvas& canvas, paint::Art& art, std::span<const StageCard> cards,
              const StageCard& selected, int prizes_held, const paint::Outfit& outfit) const;

    [[nodiscard]] static Rect box_of(const StageCard& card);
    /// The next stage or else the previous stage, if either lies in that direction.
    [[nodiscard]] static std::optional<std::size_t> step_from(std::span<const StageCard> cards,
                                                              std::size_t stage, bool upward);

private:
    Rect picture_;
    Point hero_;
    RoadOpening opening_;
    int opening_ticks_ = 0;
    view::Particles sparkles_;
    bool faces_left_ = false;
    int ticks_ = 0;
};

/// The roads between the stages, and a marker for each.
void draw_stages_on_map(paint::Canvas& canvas, paint::Art& art, std::span<const StageCard> cards,
                        int ticks, const RoadOpening& opening = {});

} // namespace ledgehop::app
