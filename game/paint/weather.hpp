// A stage's light and weather. Both are drawn behind the terrain, so that nothing is mistaken for a
// hazard. Both are functions of the time in ticks, so they rewind.
#pragma once

#include "maps/mood.hpp"
#include "paint/canvas.hpp"

#include <functional>

namespace ledgehop::paint {

/// The tint for a backdrop's layers.
[[nodiscard]] Color tint_of(maps::Light light);
/// Draw this over the sky, and under the backdrop's other layers.
void paint_heavens(Canvas& canvas, maps::Mood mood, int time);
/// Whether a px of the screen is under a roof. With no function, none is.
using IsSheltered = std::function<bool(Point)>;

/// Draw this over the whole backdrop. Weather that falls stops at a roof.
void paint_weather(Canvas& canvas, maps::Mood mood, Point scroll, int time,
                   const IsSheltered& is_sheltered);

} // namespace ledgehop::paint
