// Opening a map of any format, and the files that go with it.
#pragma once

#include "formats/maps/census.hpp"
#include "formats/maps/ldtk/level_name.hpp"
#include "formats/maps/locator.hpp"
#include "formats/maps/map_file.hpp"
#include "sim/rules.hpp"

#include <filesystem>
#include <memory>
#include <vector>

namespace ledgehop::formats {

/// The files that make a level.
struct LevelFiles {
    std::filesystem::path map;
    /// If empty, NAME.legend.toml beside the map is used when it is there.
    std::filesystem::path legend;
    /// Later ones override earlier ones.
    std::vector<std::filesystem::path> tunings;
    /// The folder or zip of the pack that the map is a stage of, if any.
    std::filesystem::path pack{};
    /// For the names that the map's own legend leaves out.
    std::filesystem::path pack_legend{};
    // As its pack has them. The map's own legend wins.
    std::string theme = default_theme;
    std::string music{};
    /// A cell in place of the map's own start, as the user named it; or empty.
    std::string start{};
    Mood mood{}; ///< As its pack has it.

    [[nodiscard]] std::filesystem::path legend_path() const;
    /// Before the map and its legend have had their say.
    [[nodiscard]] MapLook look() const;
};

/// Of the map's own legend, decoded; or empty if it has none. Throws FileError.
[[nodiscard]] std::string legend_text(const LevelFiles& files);
/// That text's, and then the pack's. Throws FileError.
[[nodiscard]] Legend legend_of(std::string_view own_text, const LevelFiles& files,
                               const level::Catalog& catalog);

/// Reads a map by its extension. Throws FileError only if no stage can be made of it; other errors
/// are in its `problems`.
[[nodiscard]] MapFile read_map(const LevelFiles& files, const level::Catalog& catalog);

/// Likewise, with a legend that is in no file.
[[nodiscard]] MapFile read_map(const std::filesystem::path& map, const Legend& legend,
                               const level::Catalog& catalog);

/// Likewise, for bytes that are or will be that file, and are not LDtk's.
[[nodiscard]] MapFile parse_map(std::string bytes, const std::filesystem::path& path,
                                const level::Catalog& catalog, const Legend& legend);

/// What the map holds, with the files that it refers to found by `locate`. Throws FileError.
[[nodiscard]] Census census_of(const std::filesystem::path& map, const level::Catalog& catalog,
                               const Locator& locate, std::optional<int> grid = std::nullopt);

/// The LDtk project and level that a map's path leads to, if it does. Throws FileError.
[[nodiscard]] std::optional<ldtk::LevelName> ldtk_level_of(const std::filesystem::path& map);
/// For an LDtk project, the path of each level. For any other map, or one level, the path itself.
/// Throws FileError.
[[nodiscard]] std::vector<std::filesystem::path> stages_in(const std::filesystem::path& map);

/// The map, legend and tunings, whether they exist or not, and what the map refers to if it reads.
[[nodiscard]] std::vector<std::filesystem::path> files_read_for(const LevelFiles& files,
                                                                const level::Catalog& catalog);

/// That field of the map's MapFile; empty if the map does not read.
[[nodiscard]] std::string once_misread(const LevelFiles& files, const level::Catalog& catalog);

/// Adds an error unless there is exactly one player, and a warning if the stage cannot be cleared.
void require_playable(MapFile& map, const level::Catalog& catalog);

/// Throws FileError.
[[nodiscard]] level::Tuning read_tuning(const LevelFiles& files, const level::Catalog& catalog);

struct LoadedLevel {
    std::shared_ptr<const level::Level> level;
    CellNames name_of;
    std::vector<base::Problem> warnings;
    std::vector<std::filesystem::path> references; ///< As in MapFile.
    MapLook look;
};

/// A level that is ready to play. Throws FileError.
[[nodiscard]] LoadedLevel load_level(const LevelFiles& files, const level::Catalog& catalog,
                                     level::Assists assists = {});

} // namespace ledgehop::formats
