// A pack's pages of text, over a parade of its enemies.
#pragma once

#include "app/app.hpp"

namespace ledgehop::app {

/// The hero sets out after them. Its first stage follows.
void show_opening(App& app, const ListedPack& pack);
/// The hero leads them home, under the totals and then the credits.
void show_ending(App& app, const ListedPack& pack);

} // namespace ledgehop::app
