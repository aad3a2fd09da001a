// The words that are shown over a stage.
#pragma once

#include "app/input/controls.hpp"
#include "paint/text/font.hpp"
#include "session/time_controls.hpp"

#include <string>

namespace ledgehop::app {

/// Slides in and out during a stage's first seconds.
void draw_stage_title(paint::Canvas& canvas, paint::Font& font, const std::string& title, int tick);

void draw_controls_help(paint::Canvas& canvas, paint::Font& font, const Controls& controls);

void draw_trial_help(paint::Canvas& canvas, paint::Font& font, const Controls& controls);

/// A bar that fills, from 0 to 1, while the retry key is held.
void draw_restart_hold(paint::Canvas& canvas, paint::Font& font, const Controls& controls,
                       float progress);

/// Says how time is moving and which keys change that.
void draw_time_bar(paint::Canvas& canvas, paint::Font& font, const session::TimeControls& time,
                   const session::Attempt& attempt, const Controls& controls);

/// What the compiler said of a watched source.
void draw_build_errors(paint::Canvas& canvas, paint::Font& font, std::string_view errors);

} // namespace ledgehop::app
