// Makes each call that version 2 of the SDK added, and shows the answers in the log.
#include <ledgehop/enemy.hpp>
#include <ledgehop/math.hpp>
#include <ledgehop/params.hpp>

using namespace ledgehop;

struct Porter {
    static constexpr Kind kind{.name = "porter",
                               .hitbox = {96, 32},
                               .stompable = false,
                               .harmful = false,
                               .counted = false,
                               .platform = false,
                               .solid = true,
                               .moves_player = true,
                               .changes_tiles = true,
                               .reads_keys = true,
                               .breaks_bricks = true,
                               .sturdy = true};
    static constexpr Sprite sprite{.layer = Sprite::Layer::behind};

    Path path;
    Text text;
    static constexpr Params params{Param{"path", &Porter::path}, Param{"text", &Porter::text}};

    static void on_spawn(Body& /*body*/, Tick& tick) {
        tick.will_spawn("parcel");
        tick.offer_coins(2);
        tick.remember(tick.remembered() + 7);
    }

    void update(Body& body, Tick& tick) const {
        act(tick);
        show(body, tick);
        look(tick);
        if (tick.number % 20 == 0)
            reckon(tick);
    }

    static void act(Tick& tick) {
        const Point home = tick.home();
        tick.set_solid(tick.number != 70);
        tick.carry_riders(30);
        tick.set_signal(5, tick.ridden());
        if (tick.number == 10) {
            tick.grant(Tick::Options{.wall_jump = true, .air_jumps = 1, .hearts = 3});
            tick.give_heart();
            tick.give_life();
            tick.give_coins(2);
            tick.set_tile(home + Point{96, -64}, Tile::ice);
            tick.note("%d %d", tick.break_bricks(tick.view()), tick.fetch(tick.view()) ? 1 : 0);
        }
        if (tick.number == 15)
            for (const Other other : tick.enemies_in(tick.view()))
                tick.hit(other.id, "post");
        if (tick.number == 20)
            tick.watch("placed", tick.place_player(home - Point{0, 40}) ? 1 : 0);
        if (tick.number == 40)
            tick.launch_player({0, -200});
        if (tick.number > 50 && tick.number < 55)
            tick.push_player({60, 0});
        if (tick.number > 60 && tick.number < 65)
            tick.hold_player(home - Point{0, 50});
        tick.shield_player();
    }

    void show(const Body& body, Tick& tick) const {
        tick.lock_view(tick.view());
        tick.show_health(1, 2);
        tick.say(text.empty() ? "" : text.read(tick));
        tick.play_music("");
        tick.draw(0, body.box.center(), Tick::Pose{.flip_x = true, .quarter_turns = 1});
        tick.tint(0xFF8040FF);
    }

    template <class... Flags>
    static int bits(const Flags&... flags) {
        int all = 0;
        ((all = all * 2 + (flags ? 1 : 0)), ...);
        return all;
    }

    static void look(Tick& tick) {
        for (const Tick::Sides sides : {tick.pushed(), tick.bumped()})
            tick.note("%d", bits(sides.left, sides.right, sides.above, sides.below));
        for (const auto* keys : {&tick.player.keys, &tick.player.pressed})
            tick.note("%d", bits(keys->left, keys->right, keys->jump, keys->up, keys->down,
                                 keys->action));
        tick.note("%d %u %d %d", tick.player.hearts, tick.player.on, tick.remembered(),
                  bits(tick.solid_now(), tick.signal(5)));
        for (const Other other : tick.enemies_in(tick.view()))
            tick.note("%d %d %d %d", to_point(other.velocity).y, 1 * other.facing, other.health,
                      bits(other.stompable, other.harmful, other.counted, other.platform,
                           other.solid, other.sturdy, other.pickup));
    }

    void reckon(Tick& tick) const {
        for (int x = 0; x < tick.stage.size().w; x += tile_size) {
            const Tile tile = tick.stage.exact_tile_at({x, 100});
            tick.note("%d",
                      bits(tile == Tile::slope, tile == Tile::ladder, tile == Tile::water,
                           tile == Tile::ice, tile == Tile::brick, tick.stage.is_water({x, 100})));
        }
        const Point end = path.empty() ? Point{} : path.at(path.size(tick) - 1, tick);
        const float part = static_cast<float>(tick.number) / 100;
        const Vec2 way = mix(to_vec(end), -direction(part) * 9, ease_in(part)) / 2 - Vec2{1, 2};
        const Vec2 step = approach(way, 3 * with_length(way, 5) + way, ease_out(part));
        tick.note("%s", text.read(tick));
        tick.watch("sums", dot(way, step) + length(step) + distance(end, {}) + angle_of(step) +
                               approach(0, mix(1, 9, ease_in_out(part)), 4));
    }
};

struct Parcel {
    static constexpr Kind kind{
        .name = "parcel", .harmful = false, .pickup = true, .prize = true, .has_on_defeat = true};
    static constexpr Sprite sprite{.layer = Sprite::Layer::front};

    bool is_gift = false;
    static constexpr Params params{Param{"gift", &Parcel::is_gift}};

    static void update(Body& /*body*/, Tick& /*tick*/) {}

    void on_touch(Body& /*body*/, Tick& tick) const {
        if (is_gift)
            tick.take_for_good();
    }

    static void on_hit(Body& body, Tick& tick) {
        if (tick.hit_for("post"))
            body.defeat();
    }

    static void on_defeat(Body& /*body*/, Tick& tick) { tick.note("delivered"); }
};

LEDGEHOP_EXPORT(Porter, Parcel)
