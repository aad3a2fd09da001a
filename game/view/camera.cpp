#include "view/camera.hpp"

#include "physics/mover.hpp"
#include "view/screen.hpp"

#include <algorithm>

namespace ledgehop::view {
namespace {

// Distances from the top of the screen.
constexpr int floor_line = 340;
constexpr int highest_feet = 130; // Leaves room for a full jump from the floor line.
constexpr int lowest_feet = 400;

constexpr int longest_lead = 64;     // px
constexpr float leading_speed = 150; // px/s
/// Half a second, and time for the camera to get there.
constexpr int foreseen_ticks = 45;

/// A map smaller than the screen is centred.
int keep_inside(int start, int map_length, int screen_length) {
    const int spare = map_length - screen_length;
    return spare < 0 ? spare / 2 : std::clamp(start, 0, spare);
}

} // namespace

int depth_ahead(const Body& player, const level::Level& level) {
    const level::PlayerTuning& tuning = level.tuning.player;
    const physics::Terrain terrain{level.stage};
    Body body = player;
    for (int tick = 0; tick < foreseen_ticks; ++tick) {
        body.fall(body.velocity.y < 0 ? tuning.rise_gravity : tuning.fall_gravity,
                  tuning.max_fall_speed);
        const bool has_landed = physics::move_body(terrain, body).hit.landed;
        bool is_hurt = false;
        level::for_each_cell(level.stage, body.box, [&](level::Cell cell) {
            is_hurt = is_hurt || terrain.has(cell, level::tiles::hazards);
        });
        if (is_hurt)
            return body.box.bottom() + 2 * tile_size;
        if (has_landed)
            break;
    }
    // A player who runs at a harmless drop may well jump it.
    return player.on_ground ? 0 : body.box.bottom() + tile_size;
}

Camera::Camera(Rect map, const Body& player)
    : map_{map}, floor_{player.box.bottom()},
      top_{keep_inside(floor_ - floor_line, map.h, screen.h)}, last_top_{top_} {}

void Camera::follow(const Body& player, int depth) {
    const int feet = player.box.bottom();
    floor_ = player.on_ground ? feet : std::clamp(floor_, feet, feet + floor_line - highest_feet);

    last_top_ = top_;
    const int resting = floor_ - floor_line;
    const int wanted =
        std::clamp(depth - screen.h, resting, std::max(resting, feet - highest_feet));
    const int gap = keep_inside(wanted, map_.h, screen.h) - top_;
    top_ += gap / (wanted > resting && gap > 0 ? 5 : 12) + std::clamp(gap, -1, 1);
    top_ = keep_inside(std::clamp(top_, feet - lowest_feet, feet - highest_feet), map_.h, screen.h);

    last_lead_ = lead_;
    if (std::abs(player.velocity.x) > leading_speed)
        lead_ = std::clamp(lead_ + (player.velocity.x > 0 ? 1 : -1), -longest_lead, longest_lead);
}

Point Camera::origin(Rect drawn_player, float part) const {
    return {keep_inside(drawn_player.center().x + between(last_lead_, lead_, part) - screen.w / 2,
                        map_.w, screen.w),
            between(last_top_, top_, part)};
}

} // namespace ledgehop::view
