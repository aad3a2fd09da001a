#include "view/hud.hpp"

#include "view/screen.hpp"
#include "view/widgets.hpp"

#include <algorithm>
#include <cstdlib>

namespace ledgehop::view {
namespace {

void draw_health_bar(paint::Canvas& canvas, int health, int full) {
    const Rect frame{screen.w / 2 - 126, 14, 252, 22};
    const Rect inside = frame.grown(-6, -6);
    const int pips = std::min(full, 24);
    const auto lit =
        static_cast<int>((std::int64_t{std::min(health, full)} * pips + full - 1) / full);
    draw_panel(canvas, frame);
    for (int pip = 0; pip < pips; ++pip)
        canvas.fill({inside.x + pip * inside.w / pips + 1, inside.y, inside.w / pips - 2, inside.h},
                    pip < lit ? paint::color::coral : paint::color::ink);
}

void draw_guardian(paint::Canvas& canvas, const level::Level& level, const sim::World& world) {
    const Point player = world.player.body.box.center();
    const Rect nearby =
        whole_screen.moved(player.x - screen.w / 2, player.y - screen.h / 2).grown(320, 0);
    for (std::size_t index = 0; index < world.herds.size(); ++index) {
        const level::KindInfo& kind = level.catalog.kinds[index];
        if (!kind.clears_stage || kind.body.health <= 1)
            continue;
        for (const Body& body : world.herds[index].bodies)
            if (body.box.overlaps(nearby))
                return draw_health_bar(canvas, body.health, kind.body.health);
    }
}

} // namespace

void draw_hud(paint::Canvas& canvas, paint::Art& art, const level::Level& level,
              const sim::World& world) {
    namespace prop = paint::prop;
    constexpr int gap = 14;
    Point pen{10, 8};
    const std::string lives = level.assists.endless_lives ? "--" : std::to_string(world.lives);
    pen.x += gap + draw_counter(canvas, art, prop::life_icon, lives, pen);
    pen.x += gap + draw_counter(canvas, art, prop::coin_icon,
                                std::to_string(world.coins) + "/" +
                                    std::to_string(level.stage.coin_count()),
                                pen);
    draw_counter(canvas, art, prop::enemy_icon, std::to_string(sim::enemies_left(world)), pen);

    const std::string time = format_time(world.tick);
    draw_counter(canvas, art, prop::clock_icon, time,
                 {screen.w - 50 - art.font().width(time, 2), 8});
    draw_guardian(canvas, level, world);
}

} // namespace ledgehop::view
