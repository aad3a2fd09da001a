#include "paint/weather.hpp"

#include "base/numbers.hpp"

namespace ledgehop::paint {
namespace {

using maps::Light;
using maps::Weather;

/// Specks that drift over the screen, and come back in at the other side.
struct Swarm {
    int count = 0;
    Size size;
    Color color;
    Vec2 speed;    ///< px a tick, for the nearest
    int sway = 0;  ///< px
    int pulse = 0; ///< The period of a speck's fading, in ticks, or 0.
};

Swarm swarm_of(Weather weather) {
    switch (weather) {
    case Weather::rain:
        return {140, {2, 14}, color::silver.faded(130), {-2, 13}};
    case Weather::snow:
        return {130, {4, 4}, color::white.faded(210), {-0.9F, 1.4F}, 14};
    case Weather::petals:
        return {36, {4, 2}, color::pink.faded(220), {-1.3F, 0.8F}, 22};
    case Weather::fireflies:
        return {40, {4, 4}, color::lime.faded(200), {0.15F, -0.1F}, 30, 170};
    case Weather::sparks:
        return {46, {2, 4}, color::gold.faded(210), {0.3F, -1.1F}, 10, 90};
    default:
        return {};
    }
}

/// From -1 to 1.
float wave(int time, int period) {
    return base::sine(static_cast<float>(time % period) / static_cast<float>(period));
}

/// On the grid of the art.
int wrapped(std::int64_t at, int length) {
    return static_cast<int>((at % length + length) % length) / art_scale * art_scale;
}

void paint_swarm(Canvas& canvas, const Swarm& swarm, Size area, Point scroll, int time,
                 const IsSheltered& is_sheltered = {}) {
    std::uint32_t random = 1;
    const auto roll = [&] { return static_cast<int>(base::next_random(random) >> 12U); };
    for (int index = 0; index < swarm.count; ++index) {
        const Point start{roll(), roll()};
        const int own_time = time + roll() % 1000;
        const double nearness = 0.5 + index % 3 * 0.25;
        const double x = swarm.speed.x * static_cast<double>(time) - scroll.x * 0.6;
        const double y = swarm.speed.y * static_cast<double>(time) + scroll.y * 0.6;
        const auto sway = static_cast<int>(wave(own_time, 210) * static_cast<float>(swarm.sway));
        const float glow = swarm.pulse > 0 ? 0.55F + 0.45F * wave(own_time, swarm.pulse) : 1;
        const Point place{wrapped(start.x + sway + static_cast<std::int64_t>(x * nearness), area.w),
                          wrapped(start.y + static_cast<std::int64_t>(y * nearness), area.h)};
        if (swarm.speed.y > 0 && is_sheltered && is_sheltered(place))
            continue;
        canvas.fill({place.x, place.y, swarm.size.w, swarm.size.h},
                    swarm.color.faded(static_cast<int>(swarm.color.alpha * nearness * glow)));
    }
}

/// Draws bands whose opacity goes from `top` to `bottom`, down the screen.
void paint_haze(Canvas& canvas, Color color, int top, int bottom) {
    constexpr int bands = 30;
    const Size size = canvas.size();
    for (int band = 0; band < bands; ++band) {
        const int y = size.h * band / bands;
        canvas.fill({0, y, size.w, size.h * (band + 1) / bands - y},
                    color.faded(top + (bottom - top) * band / (bands - 1)));
    }
}

void paint_fog(Canvas& canvas, Color color, int time) {
    paint_haze(canvas, color, 60, 130);
    for (int bank = 0; bank < 5; ++bank) {
        const int middle = 130 + bank * 70 + static_cast<int>(wave(time + bank * 190, 700) * 16);
        for (const int half : {28, 18, 8})
            canvas.fill({0, middle - half, canvas.size().w, 2 * half}, color.faded(12));
    }
}

} // namespace

Color tint_of(Light light) {
    constexpr std::array<Color, maps::light_words.size()> tints{
        {{}, {255, 226, 226}, {235, 165, 165}, {84, 92, 160}}};
    return tints.at(static_cast<std::size_t>(light));
}

void paint_heavens(Canvas& canvas, maps::Mood mood, int time) {
    if (mood.light == Light::dawn)
        paint_haze(canvas, {255, 205, 150}, 20, 235);
    if (mood.light == Light::dusk)
        paint_haze(canvas, {255, 130, 70}, 30, 255);
    if (mood.weather == Weather::stars)
        paint_swarm(canvas, {110, {2, 2}, color::white, {}, 0, 240},
                    {canvas.size().w, canvas.size().h * 2 / 3}, {}, time);
}

void paint_weather(Canvas& canvas, maps::Mood mood, Point scroll, int time,
                   const IsSheltered& is_sheltered) {
    if (mood.weather == Weather::rain)
        paint_haze(canvas, color::slate, 150, 70);
    if (mood.weather == Weather::fog)
        paint_fog(canvas, mood.light == Light::night ? color::slate : color::silver, time);
    paint_swarm(canvas, swarm_of(mood.weather), canvas.size(), scroll, time, is_sheltered);
}

} // namespace ledgehop::paint
