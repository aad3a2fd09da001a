#pragma once

#include "formats/maps/maps.hpp"
#include "level/catalog.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::formats {

inline constexpr const char* default_theme = "meadow";

struct PackStage {
    std::string file; ///< As the pack spells it, which also names it in a save.
    std::string title;
    std::string theme = default_theme;
    std::string tuning{}; ///< A file in the folder that applies on top of the pack's, or empty.
};

/// A folder of stages with a pack.toml. The campaign is one.
struct Pack {
    std::filesystem::path folder;
    std::string title;
    std::vector<std::string> required_kinds;
    std::string tuning; ///< A file in the folder, or empty.
    std::string ending; ///< Shown after the last stage.
    std::vector<PackStage> stages;

    /// Its pack.toml.
    [[nodiscard]] std::filesystem::path file() const;
    /// Where a stage's winning replay is, if the pack has one. The title screen plays them.
    [[nodiscard]] std::filesystem::path replay_of(const PackStage& stage) const;

    /// A stage's files. The legend and tuning of `overrides` apply on top of the pack's own.
    [[nodiscard]] LevelFiles files_of(const PackStage& stage, const LevelFiles& overrides) const;

    /// The required kinds that are not loaded, separated by commas.
    [[nodiscard]] std::string missing_kinds(const level::Catalog& catalog) const;
};

/// Whether the path is a folder or a pack.toml, rather than a map.
[[nodiscard]] bool names_a_pack(const std::filesystem::path& path);

/// A map's entry in the pack beside it; or, without one, its name and the default theme.
[[nodiscard]] PackStage describe_map(const std::filesystem::path& map);

/// Both throw FileError.
[[nodiscard]] Pack read_pack(const std::filesystem::path& folder_or_file);
[[nodiscard]] Pack parse_pack(std::string_view text, const std::filesystem::path& file);

} // namespace ledgehop::formats
