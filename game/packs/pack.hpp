#pragma once

#include "level/catalog.hpp"
#include "maps/maps.hpp"
#include "packs/identity.hpp"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::packs {

/// Where a pack keeps its own kinds.
inline constexpr const char* pack_plugins_folder = "plugins";

struct PackStage {
    std::string file; ///< As pack.toml spells it. This also names the stage in a save.
    std::string title;
    std::string theme = maps::default_theme;
    std::string tuning{}; ///< A file in the folder that applies on top of the pack's, or empty.
    std::string music{};  ///< Empty for the theme's music.
    maps::Mood mood{};
    std::string world{};
    /// On the pack's world map, in px of that picture.
    Point place{};
    /// How many of the pack's prizes open the stage. A stage that needs any is optional.
    int prizes_needed = 0;
    /// The most seconds for gold, silver and bronze; or none.
    std::vector<int> medal_seconds{};
    /// The names that the stage's file had in earlier versions of the pack.
    std::vector<std::string> former_files{};
    /// Unseen and off the main road, until an exit opens it.
    bool is_hidden = false;
    /// For each named exit, the index of the stage that it opens.
    std::map<std::string, std::size_t> exits{};
    std::string cutscene{}; ///< A file in the folder that plays before the stage, or empty.

    [[nodiscard]] bool is_optional() const { return prizes_needed > 0 || is_hidden; }
    /// From 0 for none to 3 for gold.
    [[nodiscard]] int medal_for(int ticks) const;
};

/// A folder or a zip of stages with a pack.toml.
struct Pack {
    std::filesystem::path folder; ///< Or the zip.
    std::string id;
    std::string title;
    std::string author;
    std::string description;
    std::vector<std::string> required_kinds;
    // Each is a file in the folder, or empty.
    std::string tuning;
    std::string legend;
    std::string chart;
    std::string ending_cutscene;
    std::optional<Point> shop;        ///< On the world map, in px of that picture.
    std::vector<std::string> opening; ///< Pages, shown before the first stage.
    std::string ending;               ///< Shown after the last stage. Empty for the game's words.
    std::vector<std::string> credits; ///< Pages, shown after that.
    bool has_endless_lives = false;
    std::vector<PackStage> stages;
    std::vector<base::Problem> warnings; ///< About pack.toml.

    [[nodiscard]] PackIdentity identity() const { return {id, title, author}; }
    /// The path of a file that pack.toml names, or an empty path for an empty name. Reading the
    /// pack has made sure that the file is inside the pack.
    [[nodiscard]] std::filesystem::path path_of(const std::string& name) const;
    /// The pack's folder or zip. Unlike `folder`, this is never empty.
    [[nodiscard]] std::filesystem::path place() const { return folder.empty() ? "." : folder; }
    /// The name of the pack's folder, or of its zip without the extension.
    [[nodiscard]] std::string name() const;
    /// The path of pack.toml.
    [[nodiscard]] std::filesystem::path file() const;
    /// A stage's number from 1, which counts no hidden stage.
    [[nodiscard]] int number_of(std::size_t stage) const;
    /// The next stage that is not optional.
    [[nodiscard]] std::optional<std::size_t> stage_after(std::size_t stage) const;
    /// Where a stage's winning replay would be. The title screen plays these replays. Throws
    /// FileError if the path leads outside the pack.
    [[nodiscard]] std::filesystem::path replay_of(const PackStage& stage) const;
    [[nodiscard]] std::filesystem::path replay_of(const std::filesystem::path& map) const;
    /// A stage's files. The legend and tuning of `overrides` apply on top of the pack's own.
    [[nodiscard]] maps::LevelFiles files_of(const PackStage& stage,
                                            const maps::LevelFiles& overrides) const;
    /// Each cutscene's file, with the stage that it comes before, or after at the pack's end.
    [[nodiscard]] std::vector<std::pair<std::string, const PackStage*>> cutscenes() const;
    /// Names the required kinds that are not loaded, and says where to put them. Empty if none.
    [[nodiscard]] std::string missing_kinds(const level::Catalog& catalog) const;
};

/// Whether the path is a folder, a pack.toml or a zip, rather than a map.
[[nodiscard]] bool names_a_pack(const std::filesystem::path& path);

// These two look for a pack that lists the map, in the folders above it. They throw FileError if
// a pack.toml there names the map but has errors.

/// The title of a map that is opened by itself: its pack's, or its legend's, or else its name.
[[nodiscard]] std::string title_of_map(const maps::LevelFiles& files,
                                       const level::Catalog& catalog);
/// Gives a map that is opened by itself its pack's kinds, legend, tuning and look.
[[nodiscard]] maps::LevelFiles with_its_pack(maps::LevelFiles files);

/// Both throw FileError.
[[nodiscard]] Pack read_pack(const std::filesystem::path& place);
[[nodiscard]] Pack parse_pack(std::string_view text, const std::filesystem::path& file);

/// Where that folder would keep a map's winning replay.
[[nodiscard]] std::filesystem::path replay_in(const std::filesystem::path& folder,
                                              const std::filesystem::path& map);

} // namespace ledgehop::packs
