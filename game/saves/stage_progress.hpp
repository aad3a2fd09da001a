// How far the player has come in a pack. Clears, exits, gems, coins, medals and open stages
// outlast any edit of the pack. Only times belong to one version of a map.
#pragma once

#include "packs/pack.hpp"
#include "saves/progress.hpp"

#include <span>

namespace ledgehop::saves {

/// How far the player has come with one stage of a pack.
struct StageProgress {
    /// The stages before this stage are cleared, apart from optional stages; or an exit has opened
    /// it.
    bool is_reached = false;
    bool is_open = false;    ///< The stage is reached, and the player has the prizes that it needs.
    bool is_cleared = false; ///< By any exit.
    /// Set if the stage is cleared. The record has no times if the map has changed since, or if the
    /// player has only left by secret exits.
    std::optional<StageRecord> record;
    bool was_timed = false; ///< Some version of the map has a time.
    /// The stages that the player has opened by this stage's exits.
    std::vector<std::size_t> opened{};
};

/// The records of all versions of one stage's map.
[[nodiscard]] StageRecords records_of(const StageRecords& records, const std::string& pack,
                                      const std::string& file);

/// One for each stage of the list that `progress` has for the pack.
[[nodiscard]] std::vector<StageProgress> stage_progress_in(const Progress& progress,
                                                           const std::string& pack);
/// Raises the medal to the one that the best time earns.
void award_medal(StageRecord& record, const packs::PackStage& stage);

[[nodiscard]] int prizes_in(std::span<const StageProgress> stages_progress);
/// The most coins that the player has brought out of each of the pack's stages, less what the
/// player has spent of those.
[[nodiscard]] int coins_to_spend(const Progress& progress, const std::string& pack);

} // namespace ledgehop::saves
