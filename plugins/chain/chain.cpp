// Shows extra sprites, and hurting the player away from the body.
#include <ledgehop/enemy.hpp>
#include <ledgehop/math.hpp>

using namespace ledgehop;

struct Chain {
    static constexpr Kind kind{
        .name = "chain",
        .hitbox = {32, 32},
        .stompable = false,
        .harmful = false,
        .counted = false,
        .summary = "A chain of fire that turns about a block, clockwise if it faces right",
        .solid = true,
        .sturdy = true};
    static constexpr Animations animations{Animation{.name = "block"}};

    int links = 5;
    int period = 240; // ticks for a turn
    float angle = 0;  // at the start, in turns clockwise from pointing right
    static constexpr Params params{Param{"links", &Chain::links, 1, 24},
                                   Param{"period", &Chain::period, 30, 3600},
                                   Param{"angle", &Chain::angle, 0, 1}};

    static constexpr float link_length = 16;
    int age = 0; // ticks into this turn

    void on_spawn(Body& body, Tick& tick) { burn(body, tick); }

    void update(Body& body, Tick& tick) {
        age = (age + 1) % period;
        burn(body, tick);
        if (age == 0)
            tick.play_sound("whoosh");
    }

    void burn(const Body& body, Tick& tick) const {
        const Vec2 arm =
            direction(angle + static_cast<float>(age * body.facing) / static_cast<float>(period));
        for (int link = 1; link <= links; ++link) {
            const Point center =
                body.box.center() + to_point(arm * (link_length * static_cast<float>(link)));
            const Rect flame = Rect{center.x, center.y, 0, 0}.grown(5, 5);
            tick.draw(1 + (age / 4 + link) % 4, center);
            tick.debug_box(flame);
            if (flame.overlaps(tick.player.box))
                tick.hurt_player();
        }
    }
};

LEDGEHOP_EXPORT(Chain)
