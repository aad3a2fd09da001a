#pragma once

#include "formats/maps/maps.hpp"
#include "level/catalog.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::formats {

/// Where a pack keeps its own kinds.
inline constexpr const char* pack_plugins_folder = "plugins";

struct PackStage {
    std::string file; ///< As the pack spells it, which also names it in a save.
    std::string title;
    std::string theme = default_theme;
    std::string tuning{}; ///< A file in the folder that applies on top of the pack's, or empty.
    std::string music{};  ///< Empty for its theme's.
    Mood mood{};
    std::string world{};
    /// On the pack's chart, in its px.
    Point place{};
    /// How many of the pack's prizes open it. One that needs any is optional.
    int prizes_needed = 0;
    /// The most seconds for gold, silver and bronze; or none.
    std::vector<int> medal_seconds{};

    [[nodiscard]] bool is_optional() const { return prizes_needed > 0; }
    /// From 0 for none to 3 for gold.
    [[nodiscard]] int medal_for(int ticks) const;
};

/// A folder or a zip of stages with a pack.toml.
struct Pack {
    std::filesystem::path folder; ///< Or the zip.
    std::string title;
    std::string author;
    std::string description;
    std::vector<std::string> required_kinds;
    // Each is a file in the folder, or empty.
    std::string tuning;
    std::string legend;
    std::string chart;
    std::vector<std::string> opening; ///< Pages, shown before the first stage.
    std::string ending;               ///< Shown after the last stage. Empty for the game's words.
    std::vector<std::string> credits; ///< Pages, shown after that.
    bool has_endless_lives = false;
    std::vector<PackStage> stages;

    /// Its folder or zip, which is never empty.
    [[nodiscard]] std::filesystem::path place() const { return folder.empty() ? "." : folder; }
    /// Of its folder, or of its zip without the extension. Progress is saved under it.
    [[nodiscard]] std::string name() const;
    /// Its pack.toml.
    [[nodiscard]] std::filesystem::path file() const;
    /// The next stage that is not optional.
    [[nodiscard]] std::optional<std::size_t> stage_after(std::size_t stage) const;
    /// Where a stage's winning replay is, if the pack has one. The title screen plays them.
    [[nodiscard]] std::filesystem::path replay_of(const PackStage& stage) const;
    /// A stage's files. The legend and tuning of `overrides` apply on top of the pack's own.
    [[nodiscard]] LevelFiles files_of(const PackStage& stage, const LevelFiles& overrides) const;
    /// Names the required kinds that are not loaded, and says where to put them. Empty if none.
    [[nodiscard]] std::string missing_kinds(const level::Catalog& catalog) const;
};

/// Whether the path is a folder, a pack.toml or a zip, rather than a map.
[[nodiscard]] bool names_a_pack(const std::filesystem::path& path);

/// A map's entry in the pack that it lies in; or, without one, its name and the default theme.
[[nodiscard]] PackStage describe_map(const std::filesystem::path& map);

/// For a map that is opened by itself. It needs its pack's kinds and legend to be read at all, but
/// does not get the pack's tuning.
[[nodiscard]] LevelFiles with_its_pack(LevelFiles files);

/// Both throw FileError.
[[nodiscard]] Pack read_pack(const std::filesystem::path& place);
[[nodiscard]] Pack parse_pack(std::string_view text, const std::filesystem::path& file);

} // namespace ledgehop::formats
