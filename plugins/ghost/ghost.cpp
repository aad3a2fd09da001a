// Shows the view, a tint and a place in front.
#include <ledgehop/canvas.hpp>
#include <ledgehop/enemy.hpp>
#include <ledgehop/math.hpp>

using namespace ledgehop;

struct Ghost {
    static constexpr Kind kind{.name = "ghost",
                               .hitbox = {24, 24},
                               .stompable = false,
                               .summary =
                                   "Comes through walls, but only while the player looks away",
                               .group = "Enemies"};
    static constexpr Sprite sprite{.offset = {0, 4}, .layer = Sprite::Layer::front};
    static constexpr Animations animations{
        Animation{.name = "shy", .first = 2},
        Animation{.name = "chase", .first = 0, .count = 2, .ticks = 12}};

    float speed = 80;
    static constexpr Params params{Param{"speed", &Ghost::speed, 0, 600, {"Speed", "px/s"}}};

    bool is_shy = false;

    void update(Body& body, Tick& tick) {
        const Point player = tick.player.box.center();
        const bool is_watched = (body.box.center().x - player.x) * tick.player.facing > 0;
        is_shy = is_watched || !tick.view().overlaps(body.box);
        if (is_shy) {
            body.velocity = {};
            return tick.animate("shy");
        }
        if (body.velocity == Vec2{} && speed > 0)
            tick.play_sound("moan");
        tick.animate("chase");
        body.face(player);
        body.velocity =
            approach(body.velocity, with_length(to_vec(player - body.box.center()), speed), 4);
        body.drift(tick.stage);
    }

    void draw(const Body& /*body*/, Canvas& canvas) const {
        if (is_shy)
            canvas.tint(0xFFFFFFA0);
    }
};

LEDGEHOP_EXPORT(Ghost)
