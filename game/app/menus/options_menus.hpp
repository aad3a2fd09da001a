#pragma once

#include "saves/profile.hpp"
#include "ui/context.hpp"

namespace ledgehop::app {

/// Changes take effect at once, and are saved when the menu closes.
void open_options(ui::Context& ui, saves::Profile& profile);

} // namespace ledgehop::app
