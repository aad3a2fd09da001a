// Shows the stomp and touch hooks, a hitbox that changes, and hitting other enemies.
#include <ledgehop/enemy.hpp>

using namespace ledgehop;

struct Shell {
    static constexpr Kind kind{.name = "shell",
                               .hitbox = {28, 28},
                               .summary =
                                   "A stomp leaves its shell, to be kicked into other enemies",
                               .breaks_bricks = true,
                               .group = "Enemies"};
    static constexpr Animations animations{
        Animation{.name = "walk", .first = 0, .count = 4, .ticks = 10},
        Animation{.name = "hide", .first = 4},
        Animation{.name = "slide", .first = 5, .count = 4, .ticks = 3},
        Animation{.name = "peek", .first = 9}};

    float speed = 48;
    float slide_speed = 340;
    int hide = 420;
    static constexpr Params params{
        Param{"speed", &Shell::speed, 0, 1500, {"Speed", "px/s"}},
        Param{"slide_speed", &Shell::slide_speed, 30, 1500, {"Slide speed", "px/s"}},
        Param{"hide", &Shell::hide, 60, 36'000, {"Hides for", "ticks"}}};

    static constexpr Size shell_size{28, 22};
    static constexpr int peek_ticks = 50;
    static constexpr int ticks_to_get_clear = 14;

    enum class Form { walking, hiding, sliding };
    Form form = Form::walking;
    int ticks_in_form = 0;

    void update(Body& body, Tick& tick) {
        ++ticks_in_form;
        const float pace = form == Form::walking ? speed : slide_speed;
        body.velocity.x = form == Form::hiding ? 0 : pace * body.facing;
        body.fall(1800, 600);
        const bool hit_wall = body.move(tick.stage).wall;
        const bool fears_ledge = form == Form::walking && body.on_ground;
        if (hit_wall && form == Form::sliding)
            tick.break_bricks(body.box.moved(1 * body.facing, 0));
        if (hit_wall || (fears_ledge && !tick.stage.is_ground(body.ledge_probe())))
            body.turn_around();

        if (form == Form::sliding)
            slide(body, tick);
        else if (form == Form::hiding && ticks_in_form >= hide)
            take_form(Form::walking, "walk", body, tick);
        else if (form == Form::hiding && ticks_in_form >= hide - peek_ticks)
            tick.animate("peek");
    }

    void slide(Body& body, Tick& tick) const {
        body.harmful = ticks_in_form > ticks_to_get_clear;
        for (const Other other : tick.enemies_in(body.box))
            tick.hit(other.id);
    }

    void on_stomp(Body& body, Tick& tick) { take_form(Form::hiding, "hide", body, tick); }

    /// Only a player who runs into the shell kicks it. Coming down from the stomp does not.
    void on_touch(Body& body, Tick& tick) {
        const Player& player = tick.player;
        const bool is_ahead = (body.box.center().x - player.box.center().x) * player.facing > 0;
        if (form != Form::hiding || !is_ahead || player.velocity.x * player.facing <= 0)
            return;
        body.facing = player.facing;
        tick.play_sound("kick");
        take_form(Form::sliding, "slide", body, tick);
    }

    void take_form(Form next, const char* animation, Body& body, Tick& tick) {
        form = next;
        ticks_in_form = 0;
        body.resize(next == Form::walking ? kind.hitbox : shell_size);
        body.harmful = next == Form::walking;
        body.stompable = next != Form::hiding;
        tick.animate(animation);
    }
};

LEDGEHOP_EXPORT(Shell)
