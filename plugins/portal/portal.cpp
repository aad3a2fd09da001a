// Shows placing other bodies, and finding a partner by its parameter.
#include <ledgehop/canvas.hpp>
#include <ledgehop/enemy.hpp>
#include <ledgehop/math.hpp>

#include <algorithm>
#include <array>
#include <utility>

using namespace ledgehop;

struct Portal {
    static constexpr Kind kind =
        Kind::device({.name = "portal",
                      .hitbox = {20, 32},
                      .summary = "Sends the player and enemies to the other portal of its pair",
                      .moves_player = true,
                      .moves_bodies = true});
    static constexpr Sprite sprite{
        .frame = {20, 24}, .offset = {0, 4}, .layer = Sprite::Layer::behind};
    static constexpr Animations animations{Animation{.name = "open", .count = 4, .ticks = 5},
                                           Animation{.name = "shut", .first = 4}};

    int pair = 0;
    float angle = -1; // of leaving this portal, in turns; less than 0 keeps the direction
    int signal = -1;  // It takes travellers only while this signal is on; -1 means always.
    static constexpr Params params{Param{"pair", &Portal::pair, 0, 999},
                                   Param{"angle", &Portal::angle, -1, 1},
                                   Param{"signal", &Portal::signal, -1, 63}};

    Id partner = 0;
    // Who was at either end on the last tick. They must step out before they can travel again.
    bool had_player = false;
    std::array<Id, 32> visitors{};

    /// The portals of one number pair off in reading order.
    void on_spawn(Body& body, Tick& tick) {
        const Size map = tick.stage.size();
        for (const Other other : tick.enemies_in({0, 0, map.w, map.h})) {
            if (!other.is("portal") || tick.number_of(other.id, "pair") != static_cast<float>(pair))
                continue;
            if (other.id < tick.id())
                partner = partner == 0 ? other.id : 0;
            else if (partner == 0)
                partner = other.id;
        }
        had_player = body.box.overlaps(tick.player.box);
        tick.animate(is_open(tick) ? "open" : "shut");
    }

    void update(Body& body, Tick& tick) {
        tick.animate(is_open(tick) ? "open" : "shut");
        const Other exit = tick.enemy(partner);
        const bool has_player = body.box.overlaps(tick.player.box);
        if (has_player && !had_player && is_open(tick) &&
            tick.place_player(arrival(tick.player.box, body, exit))) {
            tick.launch_player(aimed(tick.player.velocity, tick));
            flash(body, exit, tick);
        }
        had_player = has_player || exit.box.overlaps(tick.player.box);

        const auto known = std::exchange(visitors, {});
        size_t count = 0;
        for (const Other other : tick.enemies_in(exit.box))
            if (count < visitors.size())
                visitors[count++] = other.id;
        for (const Other other : tick.enemies_in(body.box)) {
            if (count == visitors.size())
                break;
            visitors[count++] = other.id;
            if (std::ranges::count(known, other.id) > 0 || !is_open(tick) ||
                !tick.place(other.id, arrival(other.box, body, exit)))
                continue;
            if (const Vec2 velocity = aimed(other.velocity, tick); velocity != other.velocity)
                tick.launch(other.id, velocity);
            flash(body, exit, tick);
        }
    }

    [[nodiscard]] bool is_open(const Tick& tick) const {
        return partner != 0 && (signal < 0 || tick.signal(signal));
    }

    /// A traveller comes out at the height at which it went in, as far as that fits the cell.
    static Point arrival(Rect box, const Body& body, const Other& exit) {
        const int lift =
            std::clamp(body.box.bottom() - box.bottom(), 0, std::max(exit.box.h - box.h, 0));
        return exit.box.resized({box.w, box.h}).moved(0, -lift).center();
    }

    [[nodiscard]] Vec2 aimed(Vec2 velocity, const Tick& tick) const {
        const float turns = tick.number_of(partner, "angle");
        return turns < 0 ? velocity : direction(turns) * length(velocity);
    }

    static void flash(const Body& body, const Other& exit, Tick& tick) {
        tick.burst(body.box.center(), "sparks");
        tick.burst(exit.box.center(), "stars");
        tick.play_sound("warp");
    }

    void draw(const Body& body, Canvas& canvas) const {
        constexpr std::array<uint32_t, 6> colors{0xD090FFFF, 0x60F0C8FF, 0xFFA840FF,
                                                 0x68B8FFFF, 0xFF88B8FF, 0xC0F060FF};
        canvas.tint(colors[static_cast<size_t>(pair) % colors.size()]);
        canvas.light(body.box.center(), 64);
    }
};

LEDGEHOP_EXPORT(Portal)
