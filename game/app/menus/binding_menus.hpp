#pragma once

#include "app/menus/menu.hpp"
#include "physics/keys.hpp"

namespace ledgehop::app {

/// Shows a key's controls on the keyboard or the pad, and leads to changing them.
[[nodiscard]] MenuItem binding_item(App& app, bool on_pad, const physics::KeyInfo& key);

} // namespace ledgehop::app
