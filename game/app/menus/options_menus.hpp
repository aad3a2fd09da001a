#pragma once

#include "app/app.hpp"

namespace ledgehop::app {

/// Changes take effect at once, and are saved when it closes.
void open_options(App& app);

} // namespace ledgehop::app
