// Shows keeping to a beat, and an enemy that survives a stomp so that a route can rely on it.
#include <ledgehop/canvas.hpp>
#include <ledgehop/enemy.hpp>
#include <ledgehop/math.hpp>

using namespace ledgehop;

struct Leaper {
    static constexpr Kind kind{.name = "leaper",
                               .hitbox = {26, 22},
                               .stompable = false,
                               .harmful = false,
                               .counted = false,
                               .summary = "Bubbles, then leaps from a pond or a pit; a stomp "
                                          "bounces off it",
                               .group = "Enemies"};
    static constexpr Sprite sprite{.frame = {20, 16}, .offset = {0, 4}};
    static constexpr Animations animations{
        Animation{.name = "lurk", .first = 0, .count = 2, .ticks = 16},
        Animation{.name = "rise", .first = 2}, Animation{.name = "soar", .first = 3},
        Animation{.name = "dive", .first = 4}, Animation{.name = "dazed", .first = 5}};

    float height = 4;   // tiles above its cell
    float distance = 0; // tiles ahead; the next leap comes back
    int period = 180;   // ticks
    int phase = 0;      // ticks by which it is late
    static constexpr Params params{
        Param{"height", &Leaper::height, 1, 14, {"Height", "tiles"}},
        Param{"distance", &Leaper::distance, 0, 16, {"Distance", "tiles"}},
        Param{"period", &Leaper::period, 90, 1200, {"Period", "ticks"}},
        Param{"phase", &Leaper::phase, 0, 1200, {"Late by", "ticks"}}};

    static constexpr float gravity = 800;
    static constexpr int bubble_ticks = 40;
    static constexpr int first_bubble_frame = 6;

    enum class State { lurk, bubble, leap, dazed };
    State state = State::lurk;
    int age = 0;
    int ticks_in_state = 0;
    int depth = 0; // px below its cell, to be out of sight in a pit
    Point landing;

    void on_spawn(Body& body, Tick& tick) {
        depth = tick.stage.is_water(tick.home()) ? 0 : 40;
        landing = tick.home() + Point{0, depth};
        settle(body, tick);
    }

    void update(Body& body, Tick& tick) {
        ++ticks_in_state;
        const bool on_beat = age++ % period == phase % period;
        if (state == State::lurk && on_beat) {
            become(State::bubble, body);
            tick.play_sound("bubble");
        } else if (state == State::bubble) {
            if (ticks_in_state == bubble_ticks)
                leap(body, tick);
        } else if (state != State::lurk) {
            fly(body, tick);
        }
    }

    void draw(const Body& /*body*/, Canvas& canvas) const {
        if (state == State::bubble)
            canvas.frame(first_bubble_frame + ticks_in_state / 5 % 3,
                         landing - Point{0, depth + 24});
    }

    void leap(Body& body, Tick& tick) {
        const float speed =
            std::sqrt(2 * gravity * (height * tile_size + static_cast<float>(depth)));
        const float across = distance * tile_size * body.facing;
        body.velocity = {across * gravity / (2 * speed), -speed};
        landing = landing + to_point({across, 0});
        become(State::leap, body);
        tick.play_sound("leap");
    }

    void fly(Body& body, Tick& tick) {
        body.fall(gravity, 2000);
        body.drift(tick.stage);
        if (state == State::leap)
            tick.animate(body.velocity.y < -140 ? "rise" : body.velocity.y < 140 ? "soar" : "dive");
        if (body.velocity.y > 0 && body.box.center().y >= landing.y) {
            if (distance > 0)
                body.turn_around();
            settle(body, tick);
        }
    }

    void settle(Body& body, Tick& tick) {
        body.box.x = landing.x - body.box.w / 2;
        body.box.y = landing.y - body.box.h / 2;
        body.velocity = body.remainder = {};
        become(State::lurk, body);
        tick.animate("lurk");
    }

    /// The leaper goes on to where it would have landed, and so keeps its beat.
    void on_stomp(Body& body, Tick& tick) {
        become(State::dazed, body);
        tick.animate("dazed");
    }

    void on_hit(Body& body, Tick& tick) {
        if (state == State::leap)
            on_stomp(body, tick);
    }

    void become(State next, Body& body) {
        state = next;
        ticks_in_state = 0;
        body.harmful = body.stompable = next == State::leap;
        body.hidden = depth > 0 && (next == State::lurk || next == State::bubble);
    }
};

LEDGEHOP_EXPORT(Leaper)
