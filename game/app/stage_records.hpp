// Joins the packs that the game lists to the player's progress, reading their maps where needed.
#pragma once

#include "app/app.hpp"

namespace ledgehop::app {

/// Gives each pack but the game's own the key that its progress is saved under.
[[nodiscard]] Launch with_progress_keys(Launch launch, saves::Profile& profile);

[[nodiscard]] std::vector<saves::StageProgress> stage_progress_in(App& app, const ListedPack& pack,
                                                                  const level::Catalog& catalog);

/// Gives each record from version 1.0.0 to its stage's map as it is now.
void adopt_old_records(App& app);

} // namespace ledgehop::app
