// A stage's light and weather. All of it is behind the terrain, so that none is taken for a hazard,
// and is a function of the time in ticks, so that it rewinds.
#pragma once

#include "maps/mood.hpp"
#include "paint/canvas.hpp"

namespace ledgehop::paint {

/// For the layers of a backdrop.
[[nodiscard]] Color tint_of(maps::Light light);
/// Goes over the sky, and under the other layers.
void paint_heavens(Canvas& canvas, maps::Mood mood, int time);
/// Goes over them all.
void paint_weather(Canvas& canvas, maps::Mood mood, Point scroll, int time);

} // namespace ledgehop::paint
