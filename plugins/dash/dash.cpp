// Shows tuning, launching and dressing the player.
#include <ledgehop/math.hpp>
#include <ledgehop/power_up.hpp>

#include <algorithm>
#include <cmath>

using namespace ledgehop;

struct Dash : PowerUp {
    static constexpr Kind kind = Kind::device(
        {.name = "dash",
         .hitbox = {20, 20},
         .summary = "Once taken, action dashes in any of eight directions, once in each jump",
         .moves_player = true,
         .reads_keys = true,
         .group = "Moves"});
    static constexpr Sprite sprite{.frame = {16, 24}};
    static constexpr Animations animations{Animation{.name = "glow", .count = 4}};

    float speed = 720;
    int ticks = 10;
    static constexpr Params params{Param{"given", &Dash::given, {"Held at start"}},
                                   Param{"speed", &Dash::speed, 300, 1500, {"Speed", "px/s"}},
                                   Param{"ticks", &Dash::ticks, 4, 30, {"Duration", "ticks"}}};

    static constexpr int badge_frame = 4, image_frame = 5, images = 4;
    static constexpr int fade_ticks = 10; // after a dash, until the next
    static constexpr int aim_ticks = 3;   // for a direction that comes a little after the press
    Vec2 velocity;                        // 0 unless dashing
    Point from, to;                       // the ends of the trail
    bool is_spent = false;

    void on_touch(Body& body, Tick& tick) { take("gain", body, tick); }

    void update(Body& body, Tick& tick) {
        const Point center = tick.player.box.center();
        const bool is_held = tick.player.held_by != 0;
        if (tick.player.on_ground || is_held || tick.stage.is_water(center) ||
            (rest == 0 && tick.stage.exact_tile_at(center) == Tile::ladder))
            is_spent = false;
        if (carry(body, tick) && use(ticks + fade_ticks, tick, !is_spent && !is_held)) {
            velocity = {speed * tick.player.facing, 0};
            from = center;
            is_spent = true;
            tick.play_sound("whoosh");
            tick.burst(center, "dust");
            tick.shake(3);
            fly(tick);
        } else if (velocity != Vec2{}) {
            // A jump, a spring or a stomp takes over, and keeps more of the speed.
            const Vec2 now = tick.player.velocity;
            const bool is_thrown = now.y < 0 && std::abs(now.y - velocity.y) > 30;
            rest <= fade_ticks || is_thrown || is_held ? brake(is_thrown, tick) : fly(tick);
        } else if (is_spent && is_carried())
            tick.dress_player({.tint = 0x90B0FFFF});
    }

    /// The game still moves the player, so slopes, corners and jumps work as usual.
    void fly(Tick& tick) {
        const auto& keys = tick.player.keys;
        const Point way{int{keys.right} - int{keys.left},
                        int{keys.down && !tick.player.on_ground} - int{keys.up}};
        if (ticks + fade_ticks - rest <= aim_ticks && way != Point{})
            velocity = with_length(to_vec(way), speed);
        if (tick.player.velocity != velocity) // at first, and after a wall or in water
            tick.launch_player(velocity);
        tick.tune_player({.gravity = 0, .grip = 0});
        tick.dress_player({.pose = "dash"});
        to = tick.player.box.center();
    }

    /// Braking at once to a run is what makes a dash exact.
    void brake(bool is_thrown, Tick& tick) {
        const float most = tick.tuning().max_speed * (is_thrown ? 1.75F : 1);
        const Vec2 now = tick.player.velocity;
        tick.launch_player(
            {std::clamp(now.x, -most, most), is_thrown ? now.y : std::max(now.y, -most)});
        velocity = {};
        rest = fade_ticks;
    }

    void draw(const Body& /*body*/, Canvas& canvas) const {
        const bool is_leftward =
            to.x == from.x ? canvas.player.facing == Facing::left : to.x < from.x;
        for (int image = 0; image < images && rest > 0; ++image) {
            const auto alpha = static_cast<uint32_t>(std::min(rest, fade_ticks) * (8 + 4 * image));
            const Vec2 at = mix(to_vec(from), to_vec(to), static_cast<float>(image) / images);
            canvas.frame(image_frame, to_point(at) - Point{0, 9},
                         {.flip_x = is_leftward, .tint = 0xFFFFFF00 + alpha});
        }
        if (!is_spent)
            draw_badge(badge_frame, canvas);
    }
};

LEDGEHOP_EXPORT(Dash)
