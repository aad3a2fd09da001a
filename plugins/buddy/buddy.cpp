// Shows <ledgehop/pathfinding.hpp>.
#include <ledgehop/enemy.hpp>
#include <ledgehop/math.hpp>
#include <ledgehop/pathfinding.hpp>

#include <algorithm>

using namespace ledgehop;

struct Buddy {
    static constexpr Kind kind =
        Kind::device({.name = "buddy",
                      .hitbox = {20, 20},
                      .summary = "Follows the player, gathers coins, and can wait on a plate",
                      .group = "Scene"});
    static constexpr Sprite sprite{
        .frame = {22, 22}, .offset = {0, 6}, .layer = Sprite::Layer::behind};
    static constexpr Animations animations{
        Animation{.name = "idle", .first = 0, .count = 2, .ticks = 30},
        Animation{.name = "run", .first = 2, .count = 2, .ticks = 5},
        Animation{.name = "jump", .first = 4},
        Animation{.name = "float", .first = 5, .count = 2, .ticks = 12}};

    int leash = 14;     // tiles
    int patience = 150; // ticks
    static constexpr Params params{
        Param{"leash", &Buddy::leash, 4, 100, {"Leash", "tiles"}},
        Param{"patience", &Buddy::patience, 30, 3600, {"Patience", "ticks"}}};

    enum class Mode { unmet, walking, floating };
    Mode mode = Mode::unmet;
    Pathfinder pathfinder{};
    Id post = 0; // the plate on which to stay
    int lost_ticks = 0;

    void on_spawn(Body& /*body*/, Tick& tick) {
        if (tick.remembered() != 0) {
            mode = Mode::floating;
            tick.animate("float");
        }
    }

    void update(Body& body, Tick& tick) {
        const float tiles_away = distance(body.box.center(), tick.player.box.center()) / tile_size;
        if (mode == Mode::unmet && tiles_away < 3) {
            mode = Mode::walking;
            tick.remember(1);
            tick.play_sound("chirp");
        }
        if (mode == Mode::walking &&
            (tiles_away > static_cast<float>(leash) || lost_ticks > patience))
            mode = Mode::floating;

        if (mode == Mode::unmet)
            pathfinder.follow(body.box, {}, body, tick);
        else if (mode == Mode::walking)
            walk(body, tick);
        else
            float_back(body, tick);
        // A plate feels only counted and solid bodies.
        body.counted = mode == Mode::walking && post != 0;
        tick.animate(mode == Mode::floating ? "float"
                     : !body.on_ground      ? "jump"
                     : body.velocity.x != 0 ? "run"
                                            : "idle");
    }

    void walk(Body& body, Tick& tick) {
        const Other plate = tick.enemy(post);
        // Neighbouring ids keep different distances, so that two buddies stand side by side.
        const int room = plate ? 4 : 40 + 28 * static_cast<int>(tick.id() % 2);
        const auto status = pathfinder.follow(plate ? plate.box : tick.player.box,
                                              {.speed = 320, .stop_within = room}, body, tick);
        lost_ticks = status == Pathfinder::Status::lost ? lost_ticks + 1 : 0;
        if (body.box.y > tick.stage.size().h)
            mode = Mode::floating;
        tick.fetch(body.box.grown(24, 24));
        // Anywhere but on a plate, the action key is left for the player's own moves.
        if (const Id under = plate_under_player(tick); under != 0 && (post == 0 || post == under))
            tick.offer_action(post == 0 ? "Stay" : "Come");
    }

    /// Drifts through walls in a bubble, which pops when the player has somewhere to stand.
    void float_back(Body& body, Tick& tick) {
        const Point aside = tick.player.on_ground ? Point{} : Point{-32 * tick.player.facing, -24};
        const Vec2 way = to_vec(tick.player.box.center() + aside - body.box.center());
        body.velocity = approach(Vec2{}, way / dt, std::min(480 + 2 * length(way), 6000.0F));
        body.drift(tick.stage);
        body.face(tick.player.box.center());
        if (length(way) > 12 || !tick.player.on_ground || tick.stage.is_solid(body.box))
            return;
        *this = {.leash = leash, .patience = patience, .mode = Mode::walking};
        body.velocity = {};
        tick.play_sound("plop");
        tick.burst(body.box.center(), "splash");
    }

    static Id plate_under_player(const Tick& tick) {
        for (const Other other : tick.enemies_in(tick.player.box))
            if (other.is("plate"))
                return other.id;
        return 0;
    }

    void on_action(Body& /*body*/, Tick& tick) {
        post = post == 0 ? plate_under_player(tick) : 0;
        tick.play_sound("chirp");
    }

    /// After a crush. The new buddy remembers the player, and so floats back.
    void on_defeat(Body& body, Tick& tick) const {
        if (mode != Mode::unmet)
            tick.spawn("buddy", {.center = body.box.center()},
                       {{"leash", leash}, {"patience", patience}});
    }
};

LEDGEHOP_EXPORT(Buddy)
