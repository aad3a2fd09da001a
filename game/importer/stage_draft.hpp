#pragma once

#include "host/plugins.hpp"
#include "importer/draft.hpp"
#include "maps/maps.hpp"

namespace ledgehop::importer {

/// What the user's legends say already.
struct UserLegend {
    maps::Legend legend;
    LegendDraft lines;
    std::vector<base::Problem> warnings;
};

/// Throws FileError.
[[nodiscard]] UserLegend read_user_legend(const maps::LevelFiles& source,
                                          const level::Catalog& catalog);

struct StageDraft {
    LegendDraft draft;
    std::vector<level::Placement> enemies;
};

/// The whole legend for one stage, with which it opens and can be played. Throws FileError.
[[nodiscard]] StageDraft draft_stage(const std::filesystem::path& map, const UserLegend& given,
                                     const host::Plugins& plugins);

} // namespace ledgehop::importer
