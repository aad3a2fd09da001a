// Opening a map of any format, and the files that go with it.
#pragma once

#include "formats/maps/legend.hpp"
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

    [[nodiscard]] std::filesystem::path legend_path() const;
};

/// Reads a map by its extension. Throws FileError only if no stage can be made of it; other errors
/// are in its `problems`.
[[nodiscard]] MapFile read_map(const LevelFiles& files, const level::Catalog& catalog);

/// Likewise, for bytes that are or will be that file.
[[nodiscard]] MapFile parse_map(std::string bytes, const std::filesystem::path& path,
                                const level::Catalog& catalog, const Legend& legend);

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
};

/// A level that is ready to play. Throws FileError.
[[nodiscard]] LoadedLevel load_level(const LevelFiles& files, const level::Catalog& catalog,
                                     level::Assists assists = {});

} // namespace ledgehop::formats
