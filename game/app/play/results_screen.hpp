#pragma once

#include "app/play/results.hpp"
#include "ui/menu.hpp"

namespace ledgehop::app {

/// Shows a cleared stage's tally over the stage, and then `menu`. The panel keeps to the side of
/// the screen that `hero` is not on.
void open_results(ui::ScreenContext& ui, StageResults results, ui::Menu menu, Rect hero);

} // namespace ledgehop::app
