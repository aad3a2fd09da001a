// Shows a text parameter.
#include <ledgehop/enemy.hpp>
#include <ledgehop/params.hpp>

using namespace ledgehop;

struct Sign {
    static constexpr Kind kind{.name = "sign",
                               .stompable = false,
                               .harmful = false,
                               .counted = false,
                               .summary = "Shows its text while the player is near",
                               .sturdy = true,
                               .group = "Scene"};
    static constexpr Sprite sprite{.layer = Sprite::Layer::behind};

    Text text;
    static constexpr Params params{Param{"text", &Sign::text, {"Text"}}};

    bool was_read = false; // on the last tick

    void update(Body& body, Tick& tick) {
        const bool is_read = body.box.grown(24, 24).overlaps(tick.player.box);
        if (is_read)
            tick.say(text.read(tick));
        if (is_read && !was_read)
            tick.play_sound("blip");
        was_read = is_read;
    }
};

LEDGEHOP_EXPORT(Sign)
