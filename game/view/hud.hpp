#pragma once

#include "paint/art.hpp"
#include "paint/canvas.hpp"
#include "sim/world.hpp"
#include "view/stage_view.hpp"

namespace ledgehop::view {

/// Lives, coins, the enemies left, hearts, prizes and the time; a health bar and a line of text.
void draw_hud(paint::Canvas& canvas, paint::Art& art, const level::Level& level,
              const sim::World& world, const StageView& view);

/// What a plugin says.
void draw_line(paint::Canvas& canvas, paint::Font& font, const std::string& text);

/// The health of a body that has several and can clear the stage, if one is about in view.
[[nodiscard]] std::optional<sim::HealthBar> guardian_near(const level::Level& level,
                                                          const sim::World& world);

} // namespace ledgehop::view
