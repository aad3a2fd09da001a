// Shows a solid that uses `move`, and reacts to being pushed.
#include <ledgehop/enemy.hpp>

#include <algorithm>

using namespace ledgehop;

struct Crate {
    // A little narrower than a tile, so that it drops into a gap of one.
    static constexpr Kind kind{.name = "crate",
                               .hitbox = {28, 32},
                               .stompable = false,
                               .harmful = false,
                               .counted = false,
                               .summary = "A solid to push, stand on and drop on enemies",
                               .solid = true,
                               .sturdy = true,
                               .group = "Platforms"};

    float speed = 75;
    static constexpr Params params{Param{"speed", &Crate::speed, 0, 240, {"Speed", "px/s"}}};

    /// Each push stops the player for a moment, and the crate slides on meanwhile.
    static constexpr int slide_ticks = 9;
    int sliding = 0; // ticks left; negative to the left

    void update(Body& body, Tick& tick) {
        if (const Tick::Sides pushed = tick.pushed();
            pushed.left != pushed.right && tick.player.on_ground)
            sliding = pushed.left ? slide_ticks : -slide_ticks;
        const int way = body.on_ground ? std::clamp(sliding, -1, 1) : 0;
        sliding -= std::clamp(sliding, -1, 1);

        body.velocity.x = speed * static_cast<float>(way);
        body.fall(1800, 600);
        if (!body.move(tick.stage).wall && way != 0 && tick.number % 20 == 0)
            tick.play_sound("scrape");
    }
};

LEDGEHOP_EXPORT(Crate)
