// Asks every question about terrain, and moves made-up bodies through it. Its health is a digest
// of all the answers.
#include <ledgehop/enemy.hpp>

#include <bit>
#include <cstdint>

using namespace ledgehop;

struct Examiner {
    static constexpr Kind kind{.name = "examiner", .hitbox = {8, 8}, .harmful = false};

    std::uint32_t digest = 0;

    void update(Body& body, Tick& tick) {
        for (int question = 0; question < 100; ++question) {
            const Rect box = any_box(tick);
            ask_about(box, tick);
            move(box, tick);
        }
        body.health = static_cast<int>(digest >> 2U) + 1;
    }

    /// In or near the map, and half of the time with its feet between two rows.
    static Rect any_box(Tick& tick) {
        const Size map = tick.stage.size();
        Rect box{tick.random(-60, map.w + 20), tick.random(-100, map.h + 40), tick.random(1, 70),
                 tick.random(1, 70)};
        if (tick.random(0, 1) == 0)
            box.y = tick.random(-1, 16) * tile_size - box.h;
        return box;
    }

    void ask_about(Rect box, Tick& tick) {
        const Stage& stage = tick.stage;
        const Rect pixel{box.x, box.bottom(), 1, 1};
        const Moved across = stage.move_x(box, tick.random(-90, 90));
        const Moved down = stage.move_y(box, tick.random(-90, 90));
        const Ray ray = stage.raycast(box.center(), any_box(tick).center());
        add(stage.is_solid(box), stage.is_ground(box), stage.is_solid(pixel),
            stage.is_ground(pixel), static_cast<int>(stage.tile_at({box.x, box.y})));
        add(across.box.x, across.stopped, down.box.y, down.stopped, ray.blocked, ray.end.x,
            ray.end.y);
    }

    void move(Rect box, Tick& tick) {
        const int top_speed = tick.random(0, 3) == 0 ? 9000 : 150;
        Body copy;
        copy.box = box;
        copy.on_ground = tick.random(0, 3) != 0;
        copy.remainder = {tick.random() * 2 - 1, tick.random() * 2 - 1};
        copy.velocity = {static_cast<float>(tick.random(-top_speed, top_speed)),
                         static_cast<float>(tick.random(-top_speed / 4, top_speed / 2))};
        const Contacts hit = copy.move(tick.stage);
        add(hit.wall, hit.ceiling, hit.landed, copy.on_ground, copy.box.x, copy.box.y);
        for (const Vec2 vector : {copy.velocity, copy.remainder})
            add(std::bit_cast<int>(vector.x), std::bit_cast<int>(vector.y));
    }

    template <class... Answers>
    void add(Answers... answers) {
        ((digest = std::rotl(digest ^ static_cast<std::uint32_t>(answers), 5) * 0x9E3779B1U), ...);
    }
};

LEDGEHOP_EXPORT(Examiner)
