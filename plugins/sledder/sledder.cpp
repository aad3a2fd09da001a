// Shows a body that changes shape, and that `move` takes over slopes and off ledges.
#include <ledgehop/enemy.hpp>

using namespace ledgehop;

struct Sledder {
    static constexpr Kind kind{.name = "sledder",
                               .hitbox = {26, 30},
                               .summary = "Waddles, and slides on its belly at a player it sees",
                               .group = "Enemies"};
    static constexpr Sprite sprite{.frame = {24, 20}};
    static constexpr Animations animations{
        Animation{.name = "waddle", .first = 0, .count = 2, .ticks = 12},
        Animation{.name = "flap", .first = 2, .count = 2, .ticks = 5},
        Animation{.name = "slide", .first = 4, .count = 2, .ticks = 5}};

    float speed = 36;
    float slide_speed = 300;
    int sight = 288;
    int slide = 150; // ticks
    static constexpr Params params{
        Param{"speed", &Sledder::speed, 0, 1500, {"Speed", "px/s"}},
        Param{"slide_speed", &Sledder::slide_speed, 30, 1500, {"Slide speed", "px/s"}},
        Param{"sight", &Sledder::sight, 0, 2000, {"Sight", "px"}},
        Param{"slide", &Sledder::slide, 10, 3600, {"Slides for", "ticks"}}};

    static constexpr Size lying{26, 18};
    static constexpr int flap_ticks = 34;

    enum class State { waddle, flap, slide };
    State state = State::waddle;
    int ticks_in_state = 0;

    void update(Body& body, Tick& tick) {
        ++ticks_in_state;
        body.velocity.x = pace() * body.facing;
        body.fall(1500, 660);
        const bool hit_wall = body.move(tick.stage).wall;

        if (state == State::waddle) {
            waddle(body, tick, hit_wall);
        } else if (state == State::flap && ticks_in_state >= flap_ticks) {
            body.resize(lying);
            become(State::slide, "slide", tick);
            tick.play_sound("swish");
        } else if (state == State::slide) {
            if (hit_wall)
                body.turn_around();
            if (hit_wall || (ticks_in_state >= slide && body.on_ground))
                get_up(body, tick);
        }
    }

    void waddle(Body& body, Tick& tick, bool hit_wall) {
        if (body.on_ground && sees_player(body, tick)) {
            become(State::flap, "flap", tick);
            tick.play_sound("squawk");
        } else if (hit_wall || (body.on_ground && !tick.stage.is_ground(body.ledge_probe()))) {
            body.turn_around();
        }
    }

    void get_up(Body& body, Tick& tick) {
        if (tick.stage.is_solid(body.box.resized(kind.hitbox)))
            return;
        body.resize(kind.hitbox);
        become(State::waddle, "waddle", tick);
    }

    void become(State next, const char* animation, Tick& tick) {
        state = next;
        ticks_in_state = 0;
        tick.animate(animation);
    }

    [[nodiscard]] float pace() const {
        if (state == State::slide)
            return slide_speed;
        return state == State::waddle ? speed : 0;
    }

    /// The sledder looks over its own head, and further down than up, so as to see down a hill.
    [[nodiscard]] bool sees_player(const Body& body, const Tick& tick) const {
        const Point eye{body.box.center().x, body.box.y - tile_size / 2};
        const Point offset = tick.player.box.center() - body.box.center();
        const int ahead = offset.x * body.facing;
        return ahead > 0 && ahead <= sight && offset.y > -2 * tile_size &&
               offset.y < 5 * tile_size &&
               (!tick.stage.raycast(eye, tick.player.box.center()).blocked ||
                !tick.stage.raycast(body.box.center(), tick.player.box.center()).blocked);
    }
};

LEDGEHOP_EXPORT(Sledder)
