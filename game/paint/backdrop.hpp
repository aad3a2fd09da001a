#pragma once

#include "paint/art.hpp"
#include "paint/canvas.hpp"
#include "paint/weather.hpp"

namespace ledgehop::paint {

/// The sky and the parallax layers. `scroll` is how far the camera is right of the map's left
/// edge, and above its lowest place.
void paint_backdrop(Canvas& canvas, const Theme& theme, Point scroll, maps::Mood mood = {},
                    int time = 0, const IsSheltered& is_sheltered = {});

} // namespace ledgehop::paint
