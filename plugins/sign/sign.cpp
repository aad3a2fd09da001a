// Shows a text parameter, and a speech bubble.
#include <ledgehop/canvas.hpp>
#include <ledgehop/enemy.hpp>
#include <ledgehop/params.hpp>

#include <algorithm>
#include <cstdlib>
#include <string_view>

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

    int ticks_left = 0; // for which the text is shown

    void update(Body& body, Tick& tick) {
        const bool is_near = body.box.grown(2 * tile_size, 2 * tile_size).overlaps(tick.player.box);
        if (is_near && ticks_left == 0) {
            tick.play_sound("blip");
            ticks_left = ticks_to_read(tick);
        } else {
            ticks_left = std::max(ticks_left - 1, is_near ? 30 : 0);
        }
    }

    /// A second and a half, and then 15 letters a second.
    [[nodiscard]] int ticks_to_read(const Tick& tick) const {
        return 90 + 4 * static_cast<int>(std::string_view{text.read(tick)}.size());
    }

    /// As the player leaves the sign behind, its bubble floats up out of the way of the play.
    void draw(const Body& body, Canvas& canvas) const {
        if (ticks_left == 0)
            return;
        const Point top{body.box.center().x, body.box.y - 12};
        const int rise = std::max(std::abs(canvas.player.box.center().x - top.x) - 240, 0);
        const int highest = std::min(top.y, canvas.view().y + 180);
        canvas.bubble({top.x, std::max(top.y - rise, highest)}, text.read(canvas));
    }
};

LEDGEHOP_EXPORT(Sign)
