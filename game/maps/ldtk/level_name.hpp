// The ways to name one level of an LDtk project: as PROJECT.ldtk#LEVEL, or by a small file.
#pragma once

#include "maps/locator.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace ledgehop::maps::ldtk {

inline constexpr std::string_view level_extension = ".level";

struct LevelName {
    std::filesystem::path project;
    std::string level; ///< Empty for the first.

    [[nodiscard]] std::filesystem::path as_path() const {
        return level.empty() ? project : std::filesystem::path{project}.concat("#" + level);
    }
};

/// Goes by the path alone, which must end in .ldtk, .ldtk#LEVEL or .json#LEVEL.
[[nodiscard]] std::optional<LevelName> level_named_by(const std::filesystem::path& path);

/// The project is given from `file`'s folder. Throws FileError.
[[nodiscard]] LevelName parse_level_file(std::string_view text, const std::filesystem::path& file,
                                         const Locator& locate = {});
[[nodiscard]] std::string format_level_file(const LevelName& name);

} // namespace ledgehop::maps::ldtk
