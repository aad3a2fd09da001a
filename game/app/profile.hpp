#pragma once

#include "formats/replay/replay.hpp"
#include "formats/saves/progress.hpp"
#include "formats/saves/save_file.hpp"
#include "formats/saves/settings.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::app {

/// What the game keeps for the user. Nothing here throws: trouble with the disk is collected for
/// `take_problems`, and play goes on with what is in memory.
class Profile {
public:
    /// Either folder may be empty or missing.
    Profile(const std::filesystem::path& config_folder, std::filesystem::path data_folder);

    formats::Settings settings;
    void save_settings();

    [[nodiscard]] std::optional<formats::StageRecord>
    record_of(const formats::StageKey& stage) const;
    /// Whatever its map was then.
    [[nodiscard]] bool has_cleared(const formats::StageKey& stage) const;

    /// Whether it has a record from version 1.0.0, which names no map.
    [[nodiscard]] bool has_old_record(const formats::StageKey& stage) const;
    /// Ties such records to these maps for good. Each comes with its number of coins.
    void adopt_old_records(const std::map<formats::StageKey, int>& maps);

    /// Merges a cleared stage with what any copy of the game has saved. A new clean best becomes
    /// the stage's ghost.
    void add_result(const formats::StageKey& stage, const formats::StageRecord& result,
                    const formats::Replay& run);
    [[nodiscard]] std::optional<formats::Replay> ghost_of(const formats::StageKey& stage) const;

    [[nodiscard]] const std::filesystem::path& data_folder() const { return data_folder_; }
    /// Writes a file under the data folder. Returns whether it could.
    bool store(const std::filesystem::path& name, std::string_view bytes);

    [[nodiscard]] std::vector<std::string> take_problems();

private:
    void merge_saved(std::string_view text, const std::filesystem::path& file);

    std::filesystem::path data_folder_;
    formats::SaveFile settings_file_;
    formats::SaveFile progress_file_;
    formats::Progress progress_;
    std::vector<std::string> problems_;
};

} // namespace ledgehop::app
