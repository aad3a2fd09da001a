// Shows a hazard of any size, drawn with `tiled`, that kills outright.
#include <ledgehop/canvas.hpp>
#include <ledgehop/enemy.hpp>
#include <ledgehop/math.hpp>

#include <algorithm>

using namespace ledgehop;

struct Lava {
    static constexpr Kind kind =
        Kind::device({.name = "lava",
                      .hitbox = {32, 24},
                      .summary = "A lake that may rise, and costs a life whatever the hearts"});
    static constexpr Sprite sprite{.layer = Sprite::Layer::front};

    int width = 0;  // tiles, rightward from its cell; 0 spreads to the walls
    int height = 0; // tiles, down from its cell; 0 reaches the floor
    int rise = 0;   // tiles; less than 0 sinks
    float speed = 40;
    int delay = 90;  // ticks before it first moves
    int signal = -1; // It rises while this signal is on, and otherwise goes back; -1 means always.
    static constexpr Params params{
        Param{"width", &Lava::width, 0, 65'536}, Param{"height", &Lava::height, 0, 4096},
        Param{"rise", &Lava::rise, -4096, 4096}, Param{"speed", &Lava::speed, 1, 600},
        Param{"delay", &Lava::delay, 0, 3600},   Param{"signal", &Lava::signal, -1, 63}};

    static constexpr int head_start = 4 * tile_size; // the least after a death
    Rect basin;                                      // the lake before it rises
    float level = 0;                                 // px risen
    int age = 0;

    void on_spawn(Body& body, Tick& tick) {
        if (width == 0 && is_part_of_a_lake(body, tick))
            return tick.vanish();
        body.hidden = true;
        const Size map = tick.stage.size();
        const int left = width > 0 ? body.box.x : tick.stage.move_x(body.box, -map.w).box.x;
        const int right =
            width > 0 ? left + width * tile_size : tick.stage.move_x(body.box, map.w).box.right();
        const int bottom =
            height > 0 ? body.box.bottom() + (height - 1) * tile_size
                       : tick.stage.move_y(body.box, map.h - body.box.bottom()).box.bottom();
        basin = {left, body.box.y, right - left, bottom - body.box.y};

        const int below_player = basin.y - tick.player.box.bottom() - head_start;
        level = static_cast<float>(
            std::max(std::min(tick.remembered(), below_player), std::min(tick.remembered(), 0)));
        body.box.y = basin.y - static_cast<int>(level);
    }

    /// Where a map fills a pit with lava cell by cell, the top left cell makes the whole lake.
    static bool is_part_of_a_lake(const Body& body, const Tick& tick) {
        for (const Other other : tick.enemies_in(body.box.grown(1, tile_size / 2)))
            if (other.is("lava") && other.id < tick.id() && tick.number_of(other.id, "width") == 0)
                return true;
        return false;
    }

    void update(Body& body, Tick& tick) {
        const float before = level;
        const int wanted = signal < 0 || tick.signal(signal) ? rise * tile_size : 0;
        if (++age > delay)
            level = approach(level, static_cast<float>(std::max(wanted, -basin.h)), speed * dt);
        tick.remember(static_cast<int>(level));
        // The body floats beside the player, so that its sounds come from there.
        body.box.x = std::clamp(tick.player.box.x, basin.x, basin.right() - body.box.w);
        body.box.y = basin.y - static_cast<int>(level);
        if (level != before && age % 60 == 31)
            tick.play_sound("seethe");

        const Rect depths = lake(body).grown(-4, -3).moved(0, 3); // A graze is forgiven.
        if (depths.h <= 0)
            return;
        if (depths.overlaps(tick.player.box)) {
            tick.kill_player();
            tick.burst(tick.player.box.center(), "smoke");
            tick.play_sound("sizzle");
        }
        for (const Other other : tick.enemies_in(depths))
            if (other.counted)
                tick.hit(other.id, "lava");
    }

    [[nodiscard]] Rect lake(const Body& body) const {
        return {basin.x, body.box.y, basin.w, basin.bottom() - body.box.y};
    }

    /// Frames 0 to 3 are the surface, and 4 to 7 the depths.
    void draw(const Body& body, Canvas& canvas) const {
        const Rect all = lake(body);
        const int frame = canvas.number / 10 % 4;
        canvas.tiled(frame, {all.x, all.y, all.w, std::min(all.h, tile_size)});
        canvas.tiled(4 + frame, {all.x, all.y + tile_size, all.w, std::max(all.h - tile_size, 0)});

        constexpr int glow = 96; // px, both a light's radius and the gap to the next
        const Rect view = canvas.view().grown(glow, glow);
        const Point skipped{std::max(view.x - all.x, 0) / glow * glow,
                            std::max(view.y - all.y, 0) / glow * glow};
        for (int y = all.y + skipped.y; y < std::min(all.bottom(), view.bottom()); y += glow)
            for (int x = all.x + skipped.x; x < std::min(all.right(), view.right()); x += glow)
                canvas.light({x + std::min(all.right() - x, glow) / 2, y}, glow);
    }
};

LEDGEHOP_EXPORT(Lava)
