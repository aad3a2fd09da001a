// Shows leaving home and finding the way back.
#include <ledgehop/enemy.hpp>
#include <ledgehop/math.hpp>

#include <cstdlib>

using namespace ledgehop;

struct Darter {
    static constexpr Kind kind{.name = "darter",
                               .hitbox = {30, 16},
                               .summary = "Hovers, and darts at a player who comes level with it",
                               .group = "Enemies"};
    static constexpr Sprite sprite{.frame = {24, 16}, .offset = {-2, 4}};
    static constexpr Animations animations{
        Animation{.name = "hover", .first = 0, .count = 2, .ticks = 4},
        Animation{.name = "shiver", .first = 2, .count = 2, .ticks = 2},
        Animation{.name = "dart", .first = 4, .count = 2, .ticks = 3}};

    float speed = 380;
    int reach = 224; // px that it sees, and darts
    int wind_up = 36;
    static constexpr Params params{
        Param{"speed", &Darter::speed, 60, 1200, {"Speed", "px/s"}},
        Param{"reach", &Darter::reach, 32, 960, {"Reach", "px"}},
        Param{"wind_up", &Darter::wind_up, 1, 600, {"Wind-up", "ticks"}}};

    static constexpr float drift_speed = 90;
    static constexpr int rest_ticks = 30;

    enum class State { hover, shiver, dart, drift };
    State state = State::hover;
    int ticks_in_state = 0;

    void update(Body& body, Tick& tick) {
        ++ticks_in_state;
        if (state == State::hover)
            hover(body, tick);
        else if (state == State::dart)
            dart(body, tick);
        else if (state == State::drift)
            drift_home(body, tick);
        else if (ticks_in_state >= wind_up) {
            become(State::dart, "dart", tick);
            tick.play_sound("zip");
        }
    }

    void hover(Body& body, Tick& tick) {
        // Upward only, since home may be right on a floor.
        const float bob = 7 * tick.sine(static_cast<float>(ticks_in_state % 60) / 120);
        body.box.y = tick.home().y - body.box.h / 2 - static_cast<int>(bob);
        if (ticks_in_state < rest_ticks || !sees_player(tick))
            return;
        body.face(tick.player.box.center());
        become(State::shiver, "shiver", tick);
        tick.play_sound("buzz");
    }

    void dart(Body& body, Tick& tick) {
        body.velocity = {speed * body.facing, 0};
        if (body.move(tick.stage).wall || std::abs(body.box.center().x - tick.home().x) >= reach)
            become(State::drift, "hover", tick);
    }

    void drift_home(Body& body, Tick& tick) {
        const int way = tick.home().x - body.box.center().x;
        body.face(tick.home());
        body.velocity.x = std::abs(way) > 1 ? drift_speed * body.facing : 0;
        body.drift(tick.stage);
        if (body.velocity.x == 0)
            become(State::hover, "hover", tick);
    }

    void become(State next, const char* animation, Tick& tick) {
        state = next;
        ticks_in_state = 0;
        tick.animate(animation);
    }

    [[nodiscard]] bool sees_player(const Tick& tick) const {
        const Point offset = tick.player.box.center() - tick.home();
        return std::abs(offset.x) <= reach && std::abs(offset.y) < 28 &&
               !tick.stage.raycast(tick.home(), tick.player.box.center()).blocked;
    }
};

LEDGEHOP_EXPORT(Darter)
