// A base for a device that acts on a part of the map, which may be far larger than a hitbox.
// <ledgehop/enemy.hpp> does not include it.
//
// This swamp slows the player down. A map can say `swamp width=12 height=3`:
//
//     struct Swamp : Zone {
//         static constexpr Kind kind = Kind::device({.name = "swamp", .moves_player = true});
//         static constexpr Params params{Param{"width", &Swamp::width, 0, 1000},
//                                        Param{"height", &Swamp::height, 0, 1000}};
//
//         void update(Body&, Tick& tick) const {
//             if (contains_player(tick))
//                 tick.tune_player({.speed = 0.5F});
//         }
//     };
//
// The bundled room and darkness are full examples.
#pragma once

#include <ledgehop/canvas.hpp>
#include <ledgehop/enemy.hpp>

#include <algorithm>

namespace ledgehop {

/// The fields are in tiles. List those that maps may set in the kind's `params`.
struct Zone {
    int width = 0;  ///< 0 is the map's whole width.
    int height = 0; ///< 0 is the map's whole height.
    // The zone's top left corner is the body's own cell, or this far to the left of it and above
    // it. So the body need not be placed in a wall.
    int left = 0;
    int top = 0;

    /// In px. It takes the hook's Tick or Canvas.
    [[nodiscard]] Rect area(const Senses& tick) const {
        const Size map = tick.stage.size();
        return {width > 0 ? (tick.home().x / tile_size - left) * tile_size : 0,
                height > 0 ? (tick.home().y / tile_size - top) * tile_size : 0,
                width > 0 ? width * tile_size : map.w, height > 0 ? height * tile_size : map.h};
    }

    /// Whether the player's centre is in the zone, or within `margin` px of it. A player above or
    /// below the map counts as being at the map's edge.
    [[nodiscard]] bool contains_player(const Senses& tick, int margin = 0) const {
        const Point center = tick.player.box.center();
        const int y = std::clamp(center.y, 0, tick.stage.size().h - 1);
        return area(tick).grown(margin, margin).overlaps({center.x, y, 1, 1});
    }

    /// For `draw`: shows the zone's edges in the editor and in `plot`.
    void draw_outline(uint32_t color, Canvas& canvas) const {
        if (!canvas.is_preview())
            return;
        const Rect box = area(canvas);
        for (const int x : {box.x, box.right() - 4})
            canvas.fill({x, box.y, 4, box.h}, color);
        for (const int y : {box.y, box.bottom() - 4})
            canvas.fill({box.x, y, box.w, 4}, color);
    }
};

} // namespace ledgehop
