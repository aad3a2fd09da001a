// Shows movement of one's own, a pixel at a time, and a sprite that turns by quarters.
#include <ledgehop/enemy.hpp>

using namespace ledgehop;

struct Crawler {
    static constexpr Kind kind{.name = "crawler",
                               .hitbox = {24, 24},
                               .stompable = false,
                               .summary = "Follows floors, walls and ceilings around their corners",
                               .group = "Enemies"};

    float speed = 54;
    static constexpr Params params{Param{"speed", &Crawler::speed, 0, 1000, {"Speed", "px/s"}}};

    bool attached = false;
    float travel = 0; // px not yet crawled

    /// Takes hold of whichever surface its cell touches: the floor, or else a wall or the ceiling.
    void on_spawn(Body& body, Tick& tick) {
        constexpr int slack = tile_size - kind.hitbox.w + 1;
        for (int side = 0; side < 4 && !attached; ++side) {
            const Point feet = down(body);
            const Moved reached = feet.x != 0 ? tick.stage.move_x(body.box, feet.x * slack)
                                              : tick.stage.move_y(body.box, feet.y * slack);
            attached = tick.stage.is_solid(reached.box.moved(feet.x, feet.y));
            if (attached)
                body.box = reached.box;
            else
                rotate(body, 1);
        }
    }

    void update(Body& body, Tick& tick) {
        if (!attached)
            return fall_and_patrol(body, tick);
        for (travel += speed * dt; travel >= 1; travel -= 1)
            crawl_one_pixel(body, tick.stage);
        const Point way = forward(body);
        body.velocity = {speed * static_cast<float>(way.x), speed * static_cast<float>(way.y)};
        body.on_ground = body.quarter_turns == 0;
    }

    static void crawl_one_pixel(Body& body, const Stage& stage) {
        const Point way = forward(body);
        const Point feet = down(body);
        const Rect next = body.box.moved(way.x, way.y);
        if (stage.is_solid(next))
            return rotate(body, -1 * body.facing); // Up an inner corner.
        body.box = next;
        if (!stage.is_solid(next.moved(feet.x, feet.y)))
            rotate(body, 1 * body.facing); // Around an outer one.
    }

    /// Falls or walks until the crawler finds a solid to hold. A platform has no sides or underside
    /// to follow.
    void fall_and_patrol(Body& body, const Tick& tick) {
        body.velocity.x = body.on_ground ? speed * body.facing : 0;
        body.fall(1800, 600);
        if (body.move(tick.stage).wall ||
            (body.on_ground && !tick.stage.is_ground(body.ledge_probe())))
            body.turn_around();
        attached = tick.stage.is_solid(body.box.moved(0, 1));
    }

    static void rotate(Body& body, int quarters) {
        body.quarter_turns = static_cast<uint8_t>((body.quarter_turns + 4 + quarters) % 4);
    }

    static Point turned(Point direction, const Body& body) {
        for (int turn = 0; turn < body.quarter_turns; ++turn)
            direction = {-direction.y, direction.x};
        return direction;
    }

    static Point down(const Body& body) { return turned({0, 1}, body); }
    static Point forward(const Body& body) { return turned({1 * body.facing, 0}, body); }
};

LEDGEHOP_EXPORT(Crawler)
