// Shows a ray for line of sight, notes in the log, and traits that change while it lives.
#include <ledgehop/enemy.hpp>

using namespace ledgehop;

struct Charger {
    static constexpr Kind kind{.name = "charger",
                               .hitbox = {32, 26},
                               .summary = "Rushes at a player that it sees; a wall stuns it",
                               .group = "Enemies"};
    static constexpr Sprite sprite{.frame = {24, 16}};
    static constexpr Animations animations{
        Animation{.name = "patrol", .first = 0, .count = 2, .ticks = 14},
        Animation{.name = "wind_up", .first = 2, .count = 2, .ticks = 5},
        Animation{.name = "rush", .first = 4, .count = 2, .ticks = 4},
        Animation{.name = "stunned", .first = 6, .count = 2, .ticks = 10}};

    float speed = 36;
    float rush_speed = 320;
    int sight = 288;
    int wind_up = 36;
    int stun = 110;
    static constexpr Params params{
        Param{"speed", &Charger::speed, 0, 1500, {"Speed", "px/s"}},
        Param{"rush_speed", &Charger::rush_speed, 30, 1500, {"Rush speed", "px/s"}},
        Param{"sight", &Charger::sight, 0, 2000, {"Sight", "px"}},
        Param{"wind_up", &Charger::wind_up, 1, 600, {"Wind-up", "ticks"}},
        Param{"stun", &Charger::stun, 1, 1200, {"Stun time", "ticks"}}};

    enum class Mood { patrol, wind_up, rush, stunned };
    Mood mood = Mood::patrol;
    int ticks_in_mood = 0;

    void update(Body& body, Tick& tick) {
        ++ticks_in_mood;
        body.velocity.x = pace() * body.facing;
        body.fall(1800, 600);
        const bool hit_wall = body.move(tick.stage).wall;
        const bool at_ledge = body.on_ground && !tick.stage.is_ground(body.ledge_probe());

        if (mood == Mood::patrol)
            patrol(body, tick, hit_wall || at_ledge);
        else if (mood == Mood::rush)
            rush(body, tick, hit_wall, at_ledge);
        else if (mood == Mood::wind_up && ticks_in_mood >= wind_up)
            become(Mood::rush, "rush", tick);
        else if (mood == Mood::stunned && ticks_in_mood >= stun)
            resume_patrol(body, tick);
        body.harmful = mood != Mood::stunned;
    }

    void patrol(Body& body, Tick& tick, bool blocked) {
        if (blocked)
            body.turn_around();
        else if (sees_player(body, tick))
            become(Mood::wind_up, "wind_up", tick);
    }

    void rush(Body& body, Tick& tick, bool hit_wall, bool at_ledge) {
        for (const Other other : tick.enemies_in(body.box))
            tick.hit(other.id);
        if (hit_wall) {
            tick.play_sound("thud");
            become(Mood::stunned, "stunned", tick);
        } else if (at_ledge) {
            resume_patrol(body, tick);
        }
    }

    void resume_patrol(Body& body, Tick& tick) {
        body.turn_around();
        become(Mood::patrol, "patrol", tick);
    }

    void become(Mood next, const char* name, Tick& tick) {
        mood = next;
        ticks_in_mood = 0;
        tick.animate(name);
        tick.note("%s", name);
    }

    [[nodiscard]] float pace() const {
        if (mood == Mood::rush)
            return rush_speed;
        return mood == Mood::patrol ? speed : 0;
    }

    [[nodiscard]] bool sees_player(const Body& body, const Tick& tick) const {
        const Point eye = body.box.center();
        const Point offset = tick.player.box.center() - eye;
        const int ahead = offset.x * body.facing;
        return ahead > 0 && ahead <= sight && offset.y > -tile_size && offset.y < tile_size &&
               !tick.stage.raycast(eye, tick.player.box.center()).blocked;
    }
};

LEDGEHOP_EXPORT(Charger)
