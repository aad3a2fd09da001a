#include "physics/mover.hpp"

#include <cstdlib>

namespace ledgehop::physics {
namespace {

bool is_slope(const Terrain& terrain, Blocker blocker) {
    return blocker.body == 0 && terrain.has(blocker, level::tiles::slopes);
}

/// No slope is steeper than 45 degrees, so one pixel up is enough for one along.
bool can_step_up(const Terrain& terrain, Rect box, int step, Blocker blocker) {
    return is_slope(terrain, blocker) && step * terrain.stage().ramp_at(blocker).rises > 0 &&
           !terrain.sweep_y(box, -1).stopped() &&
           !terrain.sweep_x(box.moved(0, -1), step).stopped();
}

/// For a box that has just stepped along from `before`.
bool should_step_down(const Terrain& terrain, Rect before, Rect box) {
    const Sweep drop = terrain.sweep_y(box, 2);
    if (drop.moved != 1)
        return false;
    const Support left_behind = terrain.support_under(before);
    return is_slope(terrain, drop.blocker) ||
           (left_behind.exists && is_slope(terrain, left_behind.ground));
}

} // namespace

Sweep follow_slopes(const Terrain& terrain, Rect& box, int pixels, bool keeps_to_ground) {
    const Rect way{box.x + std::min(pixels, 0), box.y, box.w + std::abs(pixels), box.h + 2};
    if (pixels == 0 || !terrain.has_slope_in(way)) {
        const Sweep sweep = terrain.sweep_x(box, pixels);
        box.x += sweep.moved;
        return sweep;
    }

    const int step = pixels > 0 ? 1 : -1;
    for (int moved = 0; moved != pixels; moved += step) {
        const Rect before = box;
        const Sweep next = terrain.sweep_x(box, step);
        if (next.stopped() && !can_step_up(terrain, box, step, next.blocker))
            return {pixels, moved, next.blocker};
        box = box.moved(step, next.stopped() ? -1 : 0);
        if (keeps_to_ground && should_step_down(terrain, before, box))
            ++box.y;
    }
    return {pixels, pixels, {}};
}

bool finds_ground(const Terrain& terrain, Rect area, Rect asker) {
    if (area.w <= 0 || area.h <= 0 || !terrain.has_slope_in(asker.grown(1, 2)))
        return terrain.is_ground(area);
    const Rect above{area.x, area.y - 2, area.w, 2};
    return terrain.is_ground({area.x, area.y, area.w, area.h + asker.w}) ||
           (terrain.has_slope_in(above) && terrain.is_solid(above));
}

} // namespace ledgehop::physics
