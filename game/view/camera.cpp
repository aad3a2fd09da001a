#include "view/camera.hpp"

#include "view/screen.hpp"

#include <algorithm>

namespace ledgehop::view {
namespace {

// Distances from the top of the screen.
constexpr int floor_line = 340;
constexpr int highest_feet = 130; // Leaves room for a full jump from the floor line.
constexpr int lowest_feet = 400;

/// A map smaller than the screen is centred.
int keep_inside(int start, int map_length, int screen_length) {
    const int spare = map_length - screen_length;
    return spare < 0 ? spare / 2 : std::clamp(start, 0, spare);
}

} // namespace

Camera::Camera(Rect map, const Body& player)
    : map_{map}, floor_{player.box.bottom()},
      top_{keep_inside(floor_ - floor_line, map.h, screen.h)}, last_top_{top_} {}

void Camera::follow(const Body& player) {
    const int feet = player.box.bottom();
    floor_ = player.on_ground ? feet : std::clamp(floor_, feet, feet + floor_line - highest_feet);

    last_top_ = top_;
    const int gap = keep_inside(floor_ - floor_line, map_.h, screen.h) - top_;
    top_ += gap / 12 + std::clamp(gap, -1, 1);
    top_ = keep_inside(std::clamp(top_, feet - lowest_feet, feet - highest_feet), map_.h, screen.h);
}

Point Camera::origin(Rect drawn_player, float part) const {
    return {keep_inside(drawn_player.center().x - screen.w / 2, map_.w, screen.w),
            between(last_top_, top_, part)};
}

} // namespace ledgehop::view
