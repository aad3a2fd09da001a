#include "paint/backdrop.hpp"

#include <algorithm>

namespace ledgehop::paint {
namespace {

constexpr std::array<int, 4> sixteenths_by_depth{0, 2, 4, 7}; // of the camera's movement

/// The layers sink as the camera climbs, but never so far that the sky is left bare.
int sinking_of(std::size_t depth, Point scroll) {
    const int climbed = std::max(scroll.y, 0);
    return sixteenths_by_depth.at(depth) * 20 * climbed / (climbed + 800);
}

/// Skips the rows that are transparent or hidden. Without a graphics card, those rows would take
/// half of a frame's time.
Rect seen_part_of(const Theme& theme, std::size_t depth, Point scroll) {
    const BackdropLayer& flat = theme.backdrop.at(depth);
    int end = flat.picture.h;
    for (std::size_t nearer = depth + 1; nearer < theme.backdrop.size(); ++nearer) {
        const int lower = sinking_of(nearer, scroll) - sinking_of(depth, scroll);
        end = std::min(end, theme.backdrop.at(nearer).first_solid_row +
                                (lower + art_scale - 1) / art_scale);
    }
    return {flat.picture.x, flat.picture.y + flat.first_inked_row, flat.picture.w,
            end - flat.first_inked_row};
}

} // namespace

void paint_backdrop(Canvas& canvas, const Theme& theme, Point scroll, maps::Mood mood, int time,
                    const IsSheltered& is_sheltered) {
    for (std::size_t depth = 0; depth < theme.backdrop.size(); ++depth) {
        const Rect part = seen_part_of(theme, depth, scroll);
        const int width = part.w * art_scale;
        const int left = -(std::max(scroll.x, 0) * sixteenths_by_depth.at(depth) / 16 % width);
        const int top =
            sinking_of(depth, scroll) + theme.backdrop.at(depth).first_inked_row * art_scale;
        for (int x = left; x < canvas.size().w; x += width)
            canvas.draw_at(part, {x, top}, {tint_of(mood.light)});
        if (depth == 0)
            paint_heavens(canvas, mood, time);
    }
    paint_weather(canvas, mood, scroll, time, is_sheltered);
}

} // namespace ledgehop::paint
