#include "paint/backdrop.hpp"

#include "paint/decoration/piece_sheets.hpp"
#include "sim/rules.hpp"

#include <algorithm>
#include <cmath>

namespace ledgehop::paint {
namespace {

constexpr std::array<int, 4> sixteenths_by_depth{0, 2, 4, 7}; // of the camera's movement

bool is_a_wall(const Theme& theme, std::size_t depth) {
    return depth == 0 && theme.is_indoors == true;
}

/// Where the corner of a layer is on the screen. The sky is fixed, but a wall moves a little each
/// way. The other layers sink as the camera climbs, but never so far that the sky is left bare.
Point corner_of(const Theme& theme, std::size_t depth, Point scroll) {
    const Size size{theme.backdrop.at(depth).picture.w * art_scale,
                    theme.backdrop.at(depth).picture.h * art_scale};
    const int across = std::max(scroll.x, 0);
    const int climbed = std::max(scroll.y, 0);
    if (is_a_wall(theme, depth))
        return {-(across / 16 % size.w), climbed / 16 % size.h};
    const int sixteenths = sixteenths_by_depth.at(depth);
    return {-(across * sixteenths / 16 % size.w), sixteenths * 20 * climbed / (climbed + 800)};
}

/// The first row of the screen that nearer layers hide. Without a graphics card, the rows that are
/// hidden or transparent would take half of a frame's time.
int hidden_from(const Theme& theme, std::size_t depth, Point scroll) {
    int row = theme.backdrop.at(depth).picture.h * art_scale;
    for (std::size_t nearer = depth + 1; nearer < theme.backdrop.size(); ++nearer)
        row = std::min(row, corner_of(theme, nearer, scroll).y +
                                theme.backdrop.at(nearer).first_solid_row * art_scale);
    return row;
}

void paint_layer(Canvas& canvas, const BackdropLayer& layer, Point corner, int bottom, Color tint) {
    const int end = std::min(layer.picture.h, (bottom - corner.y + art_scale - 1) / art_scale);
    const Rect part{layer.picture.x, layer.picture.y + layer.first_inked_row, layer.picture.w,
                    end - layer.first_inked_row};
    for (int x = corner.x; x < canvas.size().w && part.h > 0; x += part.w * art_scale)
        canvas.draw_at(part, {x, corner.y + layer.first_inked_row * art_scale}, {tint});
}

/// A sprite repeats sideways with its layer. One that leaves by the top comes back at the bottom.
void paint_sprite(Canvas& canvas, const maps::BackdropSprite& sprite, const Sheet& sheet,
                  Rect layer, int time, Color tint) {
    const double seconds = static_cast<double>(time) / sim::ticks_per_second;
    const auto travelled = [&](float start, float speed, int length) {
        const double at = (start + speed * seconds) * art_scale;
        return static_cast<int>(at - std::floor(at / length) * length);
    };
    const Size size{sheet.frame.w * art_scale, sheet.frame.h * art_scale};
    const float above = static_cast<float>(sheet.frame.h) / 2;
    const Point corner{layer.x + travelled(sprite.center.x, sprite.speed.x, layer.w) - size.w / 2,
                       layer.y - size.h +
                           travelled(sprite.center.y + above, sprite.speed.y, layer.h + size.h)};
    const Style style{.tint = tint,
                      .turns = static_cast<float>(std::fmod(sprite.spin * seconds, 1))};
    for (int x = corner.x - layer.w; x < canvas.size().w + size.h; x += layer.w)
        canvas.draw_at(piece_frame(sheet, time), {x, corner.y}, style);
}

} // namespace

void paint_backdrop(Canvas& canvas, const Theme& theme, Point scroll, maps::Mood mood, int time,
                    const IsSheltered& is_sheltered) {
    const Color tint = tint_of(mood.light);
    for (std::size_t depth = 0; depth < theme.backdrop.size(); ++depth) {
        const BackdropLayer& layer = theme.backdrop.at(depth);
        const Point corner = corner_of(theme, depth, scroll);
        std::vector<Rect> repeats{
            {corner.x, corner.y, layer.picture.w * art_scale, layer.picture.h * art_scale}};
        if (is_a_wall(theme, depth))
            repeats.push_back(repeats.front().moved(0, -repeats.front().h));
        for (const Rect repeat : repeats)
            paint_layer(canvas, layer, {repeat.x, repeat.y}, hidden_from(theme, depth, scroll),
                        tint);
        // There is no sunset indoors.
        if (depth == 0)
            paint_heavens(
                canvas, {is_a_wall(theme, 0) ? maps::Light::day : mood.light, mood.weather}, time);
        for (const Rect repeat : repeats)
            for (const auto& [sprite, sheet] : theme.sprites)
                if (sprite.layer == depth)
                    paint_sprite(canvas, sprite, sheet, repeat, time, tint);
    }
    paint_weather(canvas, mood, scroll, time, is_sheltered);
}

} // namespace ledgehop::paint
