#pragma once

#include "base/problems.hpp"
#include "packs/installed.hpp"
#include "saves/pack_update.hpp"
#include "saves/progress.hpp"
#include "saves/replay.hpp"
#include "saves/save_file.hpp"
#include "saves/settings.hpp"
#include "saves/stage_progress.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::saves {

/// What the game keeps for the user. Nothing here throws: trouble with the disk is collected for
/// `take_problems`, and play goes on with what is in memory.
class Profile {
public:
    /// Either folder may be empty or missing.
    Profile(const std::filesystem::path& config_folder, std::filesystem::path data_folder);

    Settings settings;
    void save_settings();

    [[nodiscard]] std::optional<StageRecord> record_of(const StageKey& stage) const;
    /// The bits of the prizes that the player has taken on any version of the stage's map.
    [[nodiscard]] int prizes_of(const StageKey& stage) const;
    [[nodiscard]] bool has_records_in(const std::string& pack) const;

    /// The key under which the progress of each of these packs is saved.
    [[nodiscard]] std::vector<std::string> keys_of(const std::vector<const packs::Pack*>& packs);
    /// Installs a zipped pack, and gives an update the progress of the version that it replaces.
    /// Unlike the rest, this throws FileError.
    packs::Installation install(const packs::Pack& zipped, packs::Replace replace);
    /// First carries the progress over, if the pack has changed since it was last seen.
    [[nodiscard]] std::vector<StageProgress>
    stage_progress_in(const std::string& key, const packs::Pack& pack, const Fingerprints& maps);

    /// Whether the stage has a record from version 1.0.0, which names no map.
    [[nodiscard]] bool has_old_record(const StageKey& stage) const;
    /// Ties records from 1.0.0 to these maps for good. Each value is a map's number of coins.
    void adopt_old_records(const std::map<StageKey, int>& maps);

    /// Merges a cleared stage with what any copy of the game has saved. A new clean best becomes
    /// the stage's ghost.
    void add_result(const StageKey& stage, const StageRecord& result, const Replay& run);
    [[nodiscard]] std::optional<Replay> ghost_of(const StageKey& stage) const;

    /// Call `stage_progress_in` first, so that the pack's stages are known.
    [[nodiscard]] int coins_to_spend(const std::string& pack) const {
        return saves::coins_to_spend(progress_, pack);
    }
    [[nodiscard]] bool owns(const std::string& item) const {
        return progress_.purchases.contains(item);
    }
    /// Does nothing if the player has too few coins, or owns the item already.
    void buy(const std::string& item, const Purchase& purchase);

    [[nodiscard]] bool has_seen(const std::string& pack, const std::string& cutscene) const {
        return progress_.seen_cutscenes.contains({pack, cutscene});
    }
    void note_seen(const std::string& pack, const std::string& cutscene);

    // These two carry progress between computers and browsers, and throw FileError.
    void export_progress(const std::filesystem::path& file);
    /// Merges the file with the progress that is here, so that nothing is lost.
    void import_progress(const std::filesystem::path& file);

    [[nodiscard]] const std::filesystem::path& data_folder() const { return data_folder_; }
    /// Writes a file under the data folder. Returns whether the write succeeded.
    bool store(const std::filesystem::path& name, std::string_view bytes);

    [[nodiscard]] std::vector<std::string> take_problems() { return problems_.take(); }

private:
    using ProgressChange = std::function<void(Progress&)>;

    void load_progress(std::string_view text, const std::filesystem::path& file);
    /// Makes the change to what is on the disk, and returns whether it was saved.
    bool save(const ProgressChange& change);
    /// Saves a change that the player did not earn, if anything changes. A failure is not reported.
    void save_quietly(const ProgressChange& change);
    void move_ghosts(const std::vector<MovedRecord>& moved);

    std::filesystem::path data_folder_;
    SaveFile settings_file_;
    SaveFile progress_file_;
    Settings saved_settings_; ///< `settings` as of the last load or save.
    Progress progress_;
    /// The changes that a failed save left out of the file. The next save makes them again.
    std::vector<ProgressChange> unsaved_;
    base::ProblemQueue problems_;
};

} // namespace ledgehop::saves
