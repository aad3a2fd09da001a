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
};

/// A folder or a zip of stages with a pack.toml. The campaign is one.
struct Pack {
    std::filesystem::path folder; ///< Or the zip.
    std::string title;
    std::string author;
    std::string description;
    std::vector<std::string> required_kinds;
    // Each is a file in the folder, or empty.
    std::string tuning;
    std::string legend;
    std::string ending; ///< Shown after the last stage.
    std::vector<PackStage> stages;

    /// Its folder or zip, which is never empty.
    [[nodiscard]] std::filesystem::path place() const { return folder.empty() ? "." : folder; }
    /// Of its folder, or of its zip without the extension. Progress is saved under it.
    [[nodiscard]] std::string name() const;
    /// Its pack.toml.
    [[nodiscard]] std::filesystem::path file() const;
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
