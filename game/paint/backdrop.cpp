#include "paint/backdrop.hpp"

#include "paint/weather.hpp"

#include <algorithm>

namespace ledgehop::paint {

void paint_backdrop(Canvas& canvas, const Theme& theme, Point scroll, formats::Mood mood,
                    int time) {
    constexpr std::array<int, 4> sixteenths{0, 2, 4, 7}; // of the camera's movement
    for (std::size_t depth = 0; depth < theme.backdrop.size(); ++depth) {
        const Rect layer = theme.backdrop.at(depth);
        const int width = layer.w * art_scale;
        const int left = -(std::max(scroll.x, 0) * sixteenths.at(depth) / 16 % width);
        // The layers sink as the camera climbs, but never so far that the sky is left bare.
        const int climbed = std::max(scroll.y, 0);
        const int sunk = sixteenths.at(depth) * 20 * climbed / (climbed + 800);
        for (int x = left; x < canvas.size().w; x += width)
            canvas.draw_at(layer, {x, sunk}, {tint_of(mood.light)});
        if (depth == 0)
            paint_heavens(canvas, mood, time);
    }
    paint_weather(canvas, mood, scroll, time);
}

} // namespace ledgehop::paint
