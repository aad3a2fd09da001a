// Shows a trap that resets itself, and that the player can turn on other enemies.
#include <ledgehop/enemy.hpp>

#include <cstdlib>

using namespace ledgehop;

struct Icicle {
    static constexpr Kind kind{.name = "icicle",
                               .hitbox = {14, 28},
                               .stompable = false,
                               .counted = false,
                               .summary = "Shakes and falls when the player nears, and grows back",
                               .sturdy = true,
                               .group = "Hazards"};
    static constexpr Sprite sprite{.offset = {0, 4}};
    static constexpr Animations animations{
        Animation{.name = "hang", .first = 0, .count = 2, .ticks = 30},
        Animation{.name = "shake", .first = 2, .count = 2, .ticks = 3},
        Animation{.name = "fall", .first = 0},
        Animation{.name = "shatter", .first = 4, .count = 3, .ticks = 5, .once = true},
        Animation{.name = "stub", .first = 7},
        Animation{.name = "grow", .first = 8, .count = 2, .ticks = 15, .once = true}};

    int range = 96; // px to each side
    int delay = 32; // ticks
    int back = 150;
    static constexpr Params params{
        Param{"range", &Icicle::range, 0, 960, {"Range", "px"}},
        Param{"delay", &Icicle::delay, 1, 600, {"Delay", "ticks"}},
        Param{"back", &Icicle::back, 30, 36'000, {"Returns after", "ticks"}}};

    static constexpr int sight = 10 * tile_size; // downward
    static constexpr int shatter_ticks = 15;
    static constexpr int grow_ticks = 30;

    enum class State { hang, shake, fall, shatter, grow };
    State state = State::hang;
    int ticks_in_state = 0;

    static void on_spawn(Body& body, Tick& tick) { hang_up(body, tick); }

    void update(Body& body, Tick& tick) {
        ++ticks_in_state;
        if (state == State::hang && sees_player(body, tick)) {
            become(State::shake, "shake", body, tick);
            tick.play_sound("tinkle");
        } else if (state == State::shake && ticks_in_state >= delay) {
            become(State::fall, "fall", body, tick);
        } else if (state == State::fall) {
            fall(body, tick);
        } else if (state == State::shatter && ticks_in_state >= shatter_ticks) {
            hang_up(body, tick);
            become(State::grow, "stub", body, tick);
        } else if (state == State::grow && ticks_in_state >= back) {
            become(State::hang, "hang", body, tick);
        } else if (state == State::grow && ticks_in_state >= back - grow_ticks) {
            tick.animate("grow");
        }
    }

    void fall(Body& body, Tick& tick) {
        body.fall(1500, 660);
        body.move(tick.stage);
        for (const Other other : tick.enemies_in(body.box))
            tick.hit(other.id, "icicle");
        // Over a pit the icicle must stop before the game removes it.
        if (body.on_ground || body.box.y > tick.stage.size().h) {
            become(State::shatter, "shatter", body, tick);
            tick.play_sound("shatter");
        }
    }

    /// At the top of its cell.
    static void hang_up(Body& body, const Tick& tick) {
        body.box.x = tick.home().x - body.box.w / 2;
        body.box.y = tick.home().y / tile_size * tile_size;
        body.velocity = body.remainder = {};
        body.on_ground = false;
    }

    void become(State next, const char* animation, Body& body, Tick& tick) {
        state = next;
        ticks_in_state = 0;
        body.harmful = next != State::shatter && next != State::grow;
        tick.animate(animation);
    }

    [[nodiscard]] bool sees_player(const Body& body, const Tick& tick) const {
        const Point offset = tick.player.box.center() - body.box.center();
        return std::abs(offset.x) <= range && offset.y > 0 && offset.y <= sight &&
               !tick.stage.raycast(body.box.center(), tick.player.box.center()).blocked;
    }
};

LEDGEHOP_EXPORT(Icicle)
