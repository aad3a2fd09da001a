// Makes each call that version 3 of the SDK added, and shows the answers in the log.
#include <ledgehop/canvas.hpp>
#include <ledgehop/enemy.hpp>
#include <ledgehop/math.hpp>
#include <ledgehop/params.hpp>

using namespace ledgehop;

struct Stagehand {
    static constexpr Kind kind = Kind::device({.name = "stagehand",
                                               .clears_stage = true,
                                               .moves_player = true,
                                               .moves_bodies = true,
                                               .label = "Stagehand",
                                               .group = "Theatre"});

    Text way_out, helper;
    Path partner;
    int cue = -1, pair = 0;
    float pace = 1;
    static constexpr Params params{
        Param{"exit", &Stagehand::way_out, {"Exit", ParamChoice::exit, "trapdoor"}},
        Param{"helper", &Stagehand::helper, {"Helper", ParamChoice::kind}},
        Param{"partner", &Stagehand::partner, {"Partner", ParamChoice::destination}},
        Param{"cue", &Stagehand::cue, -1, 9, {"Cue", ParamChoice::signal}},
        Param{"pair", &Stagehand::pair, 0, 9, {"Pair", ParamChoice::pair}},
        Param{"pace", &Stagehand::pace, 0, 2, ParamDisplay{"Pace", "px/s"}}};

    void update(Body& body, Tick& tick) const {
        if (tick.number == 1)
            tick.spawn("dummy", {.center = tick.home() + Point{64, 0}});
        for (const Other dummy : tick.helpers())
            move(dummy, tick);
        tick.for_each_player([&](Tick& each) { serve(each); });
        tick.for_leader([](Tick& leader) { leader.note("led by %d", leader.player.number); });
        tick.publish("pace", pace + static_cast<float>(tick.number));
        tick.note("%d %d", tick.enemies_of("dummy").size(), tick.any_player_in(body.box) ? 1 : 0);
        tick.watch("gravity", tick.tuning().fall_gravity);
        tick.offer_action("Bow");
        tick.limit_view({0, 0, 960, 540});
        if (tick.number == 200)
            tick.clear_stage(way_out.read(tick));
    }

    static void move(const Other& dummy, Tick& tick) {
        const Point above = tick.home() - Point{0, 48};
        const bool done = tick.number == 5    ? tick.place(dummy.id, above)
                          : tick.number == 10 ? tick.launch(dummy.id, {90, -200})
                          : tick.number == 50 ? tick.hold(dummy.id, above)
                          : tick.number == 51 ? tick.hold_still(dummy.id)
                          : tick.number == 52
                              ? tick.hold(dummy.id, above,
                                          {.platform = true, .harmless = true, .tint = 0x8080FFFF})
                              : tick.number == 53 && tick.hold_still(dummy.id, {.harmless = true});
        tick.note("%d %u %u", done ? 1 : 0, dummy.held_by, dummy.thrown_by);
    }

    static void serve(Tick& tick) {
        tick.note("%d of %d: %d %u %d", tick.player.number, tick.player.count, tick.player.coins,
                  tick.player.held_by, tick.player.leads ? 1 : 0);
        if (tick.number < 30)
            tick.tune_player({.speed = 0.5F, .jump = 0.75F, .gravity = 2, .grip = 0.5F});
        tick.dress_player({.pose = "cheer", .tint = 0xFFC0C0FF, .flip_y = true});
        if (tick.number == 4)
            tick.note("saved %d", tick.save_checkpoint() ? 1 : 0);
        if (tick.number == 80 && tick.player.number == 2)
            tick.kill_player();
    }

    static void on_action(Body& body, Tick& tick) {
        tick.give_coins(3);
        tick.note("paid %d", tick.take_coins(2) ? 1 : 0);
        tick.return_coins(1);
        tick.burst(body.box.center(), "stars");
        tick.shake(5);
        tick.play_sound("coin", tick.home());
    }

    static void draw(const Body& body, Canvas& canvas) {
        const Point at = body.box.center();
        canvas.frame(0, at);
        canvas.frame(0, at,
                     Canvas::FrameStyle{
                         .turns = 0.25F, .scale = 2, .flip_x = true, .flip_y = true, .tint = 255});
        canvas.tiled(0, body.box);
        canvas.line(at, canvas.home() + Point{9, 9}, 2, 0xFF0000FF);
        canvas.fill(body.box, 0x00FF00FF);
        canvas.circle(at, 7, 0x0000FFFF);
        canvas.text(at, "Act %d", 1);
        canvas.screen().text({5, 6}, Canvas::TextStyle{.scale = 3, .color = 255}, "Scene %d", 2);
        canvas.bubble(at, canvas.is_preview() ? "Rehearsal" : "Places");
        canvas.for_each_player([](Canvas& each) {
            each.bubblef(each.player.box.center(), "Player %d", each.player.number);
        });
        canvas.darken(0.5F);
        canvas.light(at, 40);
        canvas.tint(0x102030FF);
    }
};

struct Dummy {
    static constexpr Kind kind{
        .name = "dummy", .stompable = false, .harmful = false, .spawned_only = true};

    static void update(Body& body, Tick& tick) {
        body.fall(1800, 600);
        body.move(tick.stage);
        if (tick.number == 60)
            tick.belong_to(2);
        Vec2 sum{1, 2};
        ((sum += body.velocity) -= Vec2{3, 4}) *= 2;
        tick.note("%d %d", tick.owner(), crosses(body.box, tick.home(), {}) ? 1 : 0);
        tick.watch("sum", sum.y + tick.number_of(tick.parent(), "pace"));
    }
};

struct Understudy {
    static constexpr Kind kind = Kind::device({.name = "understudy"});

    static void update(Body& /*body*/, Tick& tick) {
        const bool is_shared = tick.copy_for_each_player();
        tick.note("%d %d %d", is_shared ? 1 : 0, tick.is_copy() ? 1 : 0, tick.owner());
    }
};

LEDGEHOP_EXPORT(Stagehand, Dummy, Understudy)
