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

/// Returns where the next thing in the row goes.
Point draw_hearts(paint::Canvas& canvas, paint::Art& art, const level::Level& level,
                  const sim::World& world, Point pen) {
    const int most = sim::options_of(world, level).hearts;
    const int left = world.death_pause ? 0 : world.player.body.health;
    for (int heart = 0; most > 1 && heart < most; ++heart, pen.x += 26)
        canvas.draw_at(art.prop(heart < left ? paint::prop::full_heart : paint::prop::empty_heart),
                       pen);
    return pen;
}

/// In the map's order, and dark until taken.
void draw_prizes(paint::Canvas& canvas, const sim::World& world, const StageView& view, Point pen) {
    constexpr int row_end = 330;
    for (const auto& [id, kind] : view.prizes()) {
        const bool is_taken = sim::is_taken_for_good(world, id);
        if (const std::optional<paint::Sheet>& sheet = view.sheet_of(kind);
            sheet && pen.x < row_end) {
            canvas.draw(sheet->at(0), {pen.x, pen.y, tile_size, tile_size},
                        {is_taken ? paint::Color{} : paint::color::slate.faded(190)});
            pen.x += tile_size;
        }
    }
}

} // namespace

std::optional<sim::HealthBar> guardian_near(const level::Level& level, const sim::World& world) {
    const Point player = world.player.body.box.center();
    const Rect nearby =
        whole_screen.moved(player.x - screen.w / 2, player.y - screen.h / 2).grown(320, 0);
    for (std::size_t index = 0; index < world.pools.size(); ++index) {
        const level::KindInfo& kind = level.catalog.kinds[index];
        if (!kind.is(LH_CLEARS_STAGE) || kind.body.health <= 1)
            continue;
        for (const Body& body : world.pools[index].bodies) {
            const bool is_asleep =
                !body.harmful && !body.stompable && body.health == kind.body.health;
            if (body.box.overlaps(nearby) && !is_asleep)
                return sim::HealthBar{body.health, kind.body.health};
        }
    }
    return std::nullopt;
}

void draw_line(paint::Canvas& canvas, paint::Font& font, const std::string& text) {
    const std::vector<std::string> lines = font.wrap(text, 2, screen.w - 200);
    int width = 0;
    for (const std::string& line : lines)
        width = std::max(width, font.width(line, 2));
    const Rect panel{(screen.w - width) / 2 - 16, 84, width + 32,
                     26 * static_cast<int>(lines.size()) + 16};
    draw_panel(canvas, panel);
    for (Point pen{screen.w / 2, panel.y + 10}; const std::string& line : lines) {
        font.draw(canvas, line, pen, {paint::color::cream, 2, paint::Align::center});
        pen.y += 26;
    }
}

void draw_hud(paint::Canvas& canvas, paint::Art& art, const level::Level& level,
              const sim::World& world, const StageView& view) {
    namespace prop = paint::prop;
    constexpr int gap = 14;
    Point pen{10, 8};
    const bool counts_deaths = level.assists.endless_lives;
    pen.x += gap + draw_counter(canvas, art, counts_deaths ? prop::death_icon : prop::life_icon,
                                std::to_string(counts_deaths ? world.deaths : world.lives), pen);
    draw_counter(canvas, art, prop::coin_icon,
                 std::to_string(world.coins) + "/" +
                     std::to_string(sim::coins_on_stage(world, level.stage)),
                 pen);

    const std::string time = format_time(world.tick);
    draw_counter(canvas, art, prop::clock_icon, time,
                 {screen.w - 50 - art.font().width(time, 2), 8});
    draw_prizes(canvas, world, view, draw_hearts(canvas, art, level, world, {8, 38}));
    if (const sim::Claim<sim::HealthBar>& bar = world.presentation.health)
        draw_health_bar(canvas, bar.value.health, bar.value.full);
    else if (const std::optional<sim::HealthBar> guardian = guardian_near(level, world))
        draw_health_bar(canvas, guardian->health, guardian->full);
}

} // namespace ledgehop::view
