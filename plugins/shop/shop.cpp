// Shows the coins in hand, the action key, and a sale that stays fair after a death.
#include <ledgehop/canvas.hpp>
#include <ledgehop/enemy.hpp>
#include <ledgehop/params.hpp>

#include <algorithm>
#include <array>
#include <string_view>

using namespace ledgehop;

struct Shop {
    static constexpr Kind kind =
        Kind::device({.name = "shop",
                      .hitbox = {56, 64},
                      .summary = "Sells a heart, a life, a signal or the kind that it names",
                      .moves_player = true, // Spawning a ware such as the tongue needs this.
                      .group = "Items"});
    static constexpr Sprite sprite{.frame = {40, 40}, .layer = Sprite::Layer::behind};
    static constexpr Animations animations{Animation{.name = "open", .count = 4, .ticks = 30}};

    Text sells, text;
    int price = 5;
    int signal = 1;
    static constexpr Params params{
        Param{"sells", &Shop::sells, {"Sells", ParamChoice::kind, "heart life signal"}},
        Param{"text", &Shop::text, {"Text"}},
        Param{"price", &Shop::price, 0, 999, {"Price", "coins"}},
        Param{"signal", &Shop::signal, 0, 63, {"Sets signal", ParamChoice::signal}}};

    /// The wares that have a picture, in the sheet's order. A parcel for all others comes next.
    static constexpr std::array<std::string_view, 6> pictured{"heart",   "life", "signal",
                                                              "feather", "grip", "tongue"};
    static constexpr int tag_frame = 4, first_ware_frame = 5;

    enum class Reply { none, thanks, too_poor, no_need };
    Reply reply = Reply::none;
    bool is_sold_out = false;

    [[nodiscard]] std::string_view ware(const Senses& senses) const {
        return sells.empty() ? "heart" : sells.read(senses);
    }

    /// A death removes all that was spawned, so a ware that was paid for is handed over again.
    void on_spawn(Body& body, Tick& tick) {
        body.facing = Facing::right;
        if (ware(tick) != "heart" && ware(tick) != "life" && ware(tick) != "signal")
            tick.will_spawn(sells.read(tick));
        if (tick.remembered() != 0)
            hand_over(body, tick);
    }

    void update(Body& body, Tick& tick) {
        if (ware(tick) == "signal")
            is_sold_out = tick.signal(signal);
        if (!is_near(body, tick.player))
            reply = Reply::none;
        else if (!is_sold_out)
            tick.offer_action("Buy");
        // The shop shares its remembered number with the ware. A pickup sets the number by itself.
        for (const Other sold : tick.helpers())
            if (tick.remembered() == 0 && !(sold.pickup && tick.fetch(sold.box)))
                tick.remember(1);
    }

    void on_action(Body& body, Tick& tick) {
        if (ware(tick) == "heart" && tick.player.hearts >= std::max(2, tick.tuning().hearts))
            reply = Reply::no_need;
        else
            reply = tick.take_coins(price) ? Reply::thanks : Reply::too_poor;
        tick.play_sound(reply == Reply::thanks ? "till" : "sorry");
        if (reply == Reply::thanks) {
            tick.burst(tick.player.box.center(), "stars");
            hand_over(body, tick);
        }
    }

    void hand_over(const Body& body, Tick& tick) {
        if (ware(tick) == "heart") {
            tick.grant({.hearts = 2});
            tick.give_heart();
        } else if (ware(tick) == "signal") {
            tick.set_signal(signal, true);
        } else if (ware(tick) == "life") {
            // The game would withhold this life if it were sold again after a death.
            tick.give_life();
            tick.burst(body.box.center(), "smoke");
            tick.take_for_good();
        } else {
            tick.spawn(sells.read(tick), {.center = body.box.center(), .facing = Facing::right});
            is_sold_out = true;
        }
    }

    static bool is_near(const Body& body, const Player& player) {
        return body.box.grown(24, 16).overlaps(player.box);
    }

    void draw(const Body& body, Canvas& canvas) const {
        // Formatting the price costs a module much fuel.
        if (!canvas.view().grown(32, 64).overlaps(body.box))
            return;
        const Point top{body.box.center().x, body.box.y - 16};
        if (!is_sold_out) {
            const auto picture =
                std::find(pictured.begin(), pictured.end(), ware(canvas)) - pictured.begin();
            canvas.frame(first_ware_frame + static_cast<int>(picture),
                         top + Point{18, 40 - canvas.number / 30 % 2 * 2});
            canvas.frame(tag_frame, top + Point{0, -10});
            canvas.text(top + Point{price > 99 ? 10 : 8, -10}, "%d", price);
        }
        const Point above = top - Point{0, is_sold_out ? 4 : 28};
        if (reply == Reply::thanks)
            canvas.bubble(above, "Thank you kindly!");
        else if (reply == Reply::no_need)
            canvas.bubble(above, "Keep your coins, friend. Your hearts are full.");
        else if (reply == Reply::too_poor && canvas.player.coins < price)
            canvas.bubblef(above, "Sorry, friend. Come back with %d more.",
                           price - canvas.player.coins);
        else if (is_near(body, canvas.player) && (is_sold_out || !text.empty()))
            canvas.bubble(above, is_sold_out ? "Sold out, I'm afraid." : text.read(canvas));
    }
};

LEDGEHOP_EXPORT(Shop)
