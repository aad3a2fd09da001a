// Records belong to a map as it was when they were set. These read the maps to find the right ones.
#pragma once

#include "app/app.hpp"

namespace ledgehop::app {

/// How far the player has come with one stage of a pack.
struct Standing {
    bool is_reached = false; ///< The stages before it are cleared, apart from optional ones.
    bool is_open = false;    ///< And the player has the prizes that it needs.
    bool is_cleared = false;
    /// A stage that has changed since it was cleared has none.
    std::optional<formats::StageRecord> record;
};

[[nodiscard]] std::vector<Standing> standings_in(const App& app, const ListedPack& pack,
                                                 const level::Catalog& catalog);
[[nodiscard]] int prizes_in(const std::vector<Standing>& standings);

/// Gives each record from version 1.0.0 to its stage's map as it is now.
void adopt_old_records(App& app);

} // namespace ledgehop::app
