// Shows being bumped, giving coins, and spawning a kind that the map names.
#include <ledgehop/enemy.hpp>
#include <ledgehop/params.hpp>

#include <string_view>

using namespace ledgehop;

struct Box {
    static constexpr Kind kind{
        .name = "box",
        .hitbox = {32, 32},
        .stompable = false,
        .harmful = false,
        .counted = false,
        .summary = "A block that gives coins, or the kind that it names, when it is bumped",
        .solid = true,
        .sturdy = true,
        .group = "Items"};
    static constexpr Animations animations{Animation{.name = "full", .first = 0, .count = 4},
                                           Animation{.name = "empty", .first = 4}};

    Text gives;
    int coins = 1;
    static constexpr Params params{
        Param{"gives", &Box::gives, {"Holds", ParamChoice::kind, "coin life"}},
        Param{"coins", &Box::coins, 1, 99, {"Coins"}}};

    bool is_empty = false;

    /// The box shares its remembered number with what it spawns, so the box is empty only once that
    /// item was taken.
    void on_spawn(Body& /*body*/, Tick& tick) {
        if (holds(tick, "coin"))
            tick.offer_coins(coins);
        else if (!holds(tick, "life"))
            tick.will_spawn(gives.read(tick));
        if (tick.remembered() != 0)
            empty(tick);
    }

    void update(Body& body, Tick& tick) {
        if (is_empty || !(tick.pushed().below || tick.bumped().below))
            return;
        empty(tick);
        tick.play_sound("pop");
        for (const Other other : tick.enemies_in(body.box.moved(0, -1)))
            tick.hit(other.id, "bump");

        if (!holds(tick, "coin") && !holds(tick, "life"))
            return tick.spawn(gives.read(tick),
                              {.center = body.box.center() - Point{0, tile_size}});
        tick.remember(1);
        holds(tick, "life") ? tick.give_life() : tick.give_coins(coins);
    }

    [[nodiscard]] bool holds(const Tick& tick, std::string_view what) const {
        return (gives.empty() ? "coin" : gives.read(tick)) == what;
    }

    void empty(Tick& tick) {
        is_empty = true;
        tick.animate("empty");
    }
};

LEDGEHOP_EXPORT(Box)
