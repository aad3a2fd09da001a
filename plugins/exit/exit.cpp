// Shows clearing the stage by a named exit.
#include <ledgehop/canvas.hpp>
#include <ledgehop/enemy.hpp>
#include <ledgehop/params.hpp>

using namespace ledgehop;

struct Exit {
    static constexpr Kind kind =
        Kind::device({.name = "exit",
                      .hitbox = {20, 40},
                      .clears_stage = true,
                      .summary = "A secret way out, which clears the stage by a named exit",
                      .group = "Doors"});
    static constexpr Sprite sprite{.frame = {24, 28}, .layer = Sprite::Layer::behind};
    static constexpr Animations animations{Animation{.name = "shimmer", .count = 4}};

    Text name;
    static constexpr Params params{
        Param{"name", &Exit::name, {"Name", ParamChoice::exit, "secret"}}};

    static void update(Body& /*body*/, Tick& /*tick*/) {}

    static void draw(const Body& body, Canvas& canvas) { canvas.light(body.box.center(), 72); }

    void on_touch(Body& body, Tick& tick) const {
        tick.clear_stage(name.empty() ? "secret" : name.read(tick));
        tick.play_sound("twinkle");
        tick.burst(body.box.center(), "stars");
    }
};

LEDGEHOP_EXPORT(Exit)
