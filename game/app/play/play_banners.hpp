// The banners and hints that are shown over a stage.
#pragma once

#include "paint/text/font.hpp"
#include "session/time_controls.hpp"
#include "ui/input/controls.hpp"
#include "view/stage_view.hpp"

#include <string>

namespace ledgehop::app {

/// Slides in and out during a stage's first seconds.
void draw_stage_title(paint::Canvas& canvas, paint::Font& font, const std::string& title,
                      const std::string& subtitle, int tick);

void draw_controls_help(paint::Canvas& canvas, paint::Font& font, const ui::Controls& controls);

void draw_playtest_help(paint::Canvas& canvas, paint::Font& font, const ui::Controls& controls);

/// The line of text that a plugin has asked to show, and the action that is offered to each hero.
void draw_plugin_prompts(paint::Canvas& canvas, paint::Font& font, const ui::Controls& controls,
                         const sim::World& world, const view::StageView& stage_view,
                         const view::FrameOptions& options);

/// A bar that fills, from 0 to 1, while the retry key is held.
void draw_restart_hold(paint::Canvas& canvas, paint::Font& font, const ui::Controls& controls,
                       float progress);

/// Shows how time is moving, and which keys change that.
void draw_time_bar(paint::Canvas& canvas, paint::Font& font, const session::TimeControls& time,
                   const session::Attempt& attempt, const ui::Controls& controls);

/// Shows the compiler's errors for a watched source, away from the `hero` on the screen.
void draw_build_errors(paint::Canvas& canvas, paint::Font& font, std::string_view errors,
                       Rect hero);

} // namespace ledgehop::app
