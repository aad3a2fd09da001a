// Records belong to a map as it was when they were set. These read the maps to find the right ones.
#pragma once

#include "app/app.hpp"

namespace ledgehop::app {

/// Of the stage's map as it is now.
[[nodiscard]] std::optional<formats::StageRecord> present_record(const App& app,
                                                                 const ListedPack& pack,
                                                                 std::size_t stage,
                                                                 const level::Catalog& catalog);

/// Gives each record from version 1.0.0 to its stage's map as it is now.
void adopt_old_records(App& app);

} // namespace ledgehop::app
