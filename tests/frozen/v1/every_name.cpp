// Uses each name that version 1 of the C++ SDK and of the test kit offered. It only has to compile.
#include <ledgehop/enemy.hpp>
#include <ledgehop/testkit.hpp>

#include <ostream>

using namespace ledgehop;

struct Elder {
    static constexpr Kind kind{.name = "elder",
                               .hitbox = Size{.w = 20, .h = 20},
                               .health = 2,
                               .stompable = true,
                               .harmful = true,
                               .counted = true,
                               .clears_stage = true,
                               .summary = "Old"};
    static constexpr Sprite sprite{
        .sheet = "elder.png", .frame = {16, 16}, .scale = 2, .offset = Point{.x = 0, .y = 1}};
    static constexpr Animations animations{
        Animation{.name = "walk", .first = 0, .count = 2, .ticks = 8, .once = false}};

    float speed = 1;
    int luck = 0;
    bool shy = false;
    static constexpr Params params{Param{"speed", &Elder::speed, 0, 9},
                                   Param{"luck", &Elder::luck, 0, 9}, Param{"shy", &Elder::shy}};

    void update(Body& body, Tick& tick) {
        body.velocity = Vec2{.x = speed * body.facing, .y = -body.facing * dt};
        body.remainder = tick.player.velocity;
        body.fall(1800, 600);
        const Contacts hit = body.move(tick.stage);
        body.drift(tick.stage);
        body.stompable = body.harmful = body.counted = hit.wall || hit.ceiling || hit.landed;
        body.flip_x = body.flip_y = body.hidden = body.on_ground && tick.player.on_ground;
        body.quarter_turns = tick.player.facing == Facing::left ? 1 : 0;
        body.face(body.box.center() + Point{1, 0} - Point{});
        body.turn_around();
        body.resize(tick.stage.size());
    }

    static void on_spawn(Body& body, Tick& tick) {
        const Stage& stage = tick.stage;
        const Rect box = body.box.moved(1, tile_size).grown(2, 2).resized({4, 4});
        const Moved moved = stage.move_y(stage.move_x(box, box.right()).box, box.bottom());
        const Ray ray = stage.raycast({box.x, box.y}, {box.w, box.h});
        for (const Tile tile : {Tile::air, Tile::solid, Tile::platform, Tile::spike, Tile::spring})
            if (stage.tile_at(ray.end) == tile && ray.blocked && moved.stopped)
                body.defeat();
        body.hidden =
            stage.is_solid(box) || stage.is_ground(body.ledge_probe()) || stage.call().count == 0;
    }

    void on_stomp(Body& body, Tick& tick) {
        const Player& player = tick.player;
        luck = tick.random(0, tick.number) + body.health;
        speed = tick.sine(tick.random());
        shy = player.box.overlaps(body.box) || tick.extension("none") != nullptr;
        tick.spawn("elder", Spawn{.center = {}, .velocity = {}, .facing = Facing::right},
                   {Setting{"speed", 1.5F}, {"luck", 2}, {"shy", true}});
    }

    static void on_hit(Body& body, Tick& tick) {
        const Id attacker = tick.hit_by();
        const Others others = tick.enemies_in(body.box);
        for (const Other other : others)
            if (other.is("elder") && other.parent == tick.parent() && tick.enemy(attacker))
                tick.hit(other.id);
        if (!others.empty())
            tick.note("%u saw %d, and %s", tick.id(), others.size(), tick.enemy(attacker).kind);
        tick.debug_box(tick.enemy(attacker).box);
    }

    static void on_touch(Body& /*body*/, Tick& tick) {
        tick.hurt_player();
        tick.vanish();
        tick.clear_stage();
        tick.animate("walk");
        tick.play_sound("coin");
        tick.debug_line({}, {});
    }
};

static_assert(Enemy<Elder>);
LEDGEHOP_EXPORT(Elder)

void use_the_test_kit(std::ostream& out) {
    Scene scene{"Pe", "##"};
    scene =
        Scene{{"Pf", "##"}, SceneOptions{.legend = {{'f', "elder"}}, .tuning = "", .plugins = ""}};
    scene.run(1, Input{.left = true, .right = false, .jump = true});
    scene.drop_player_on(1);
    scene.player().velocity = {};
    out << scene.run_until([&] { return scene.alive(1) || scene.cleared(); }, {}, 9);

    const SceneEnemy enemy = scene.enemy(1);
    out << enemy.id << enemy.parent << enemy.kind << enemy.animation << enemy.box
        << enemy.box.center() << enemy.velocity << enemy.facing << scene.enemies("elder").size()
        << scene.notes().at(0) << scene.sounds().at(0) << scene.tick() << scene.deaths();
    for (const Event event :
         {Event::jump, Event::land, Event::wall, Event::ceiling, Event::nudge, Event::turn,
          Event::stomp, Event::hurt, Event::fall, Event::spring, Event::coin, Event::checkpoint,
          Event::goal, Event::spawn, Event::hit, Event::defeat, Event::vanish, Event::reset})
        out << name_of(event) << scene.run_until(event, {}, 9) << scene.count(event)
            << scene.count(event, 1);
}
