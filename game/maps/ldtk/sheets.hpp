#pragma once

#include "maps/ldtk/project.hpp"
#include "maps/locator.hpp"
#include "maps/model/tile.hpp"

#include <array>

namespace ledgehop::maps::ldtk {

/// Cuts tiles from a project's tilesets, as a level asks for them. The tiles last as long as this
/// object.
class Sheets {
public:
    /// The project must outlive this object.
    Sheets(const Project& project, Locator locate, base::Problems& problems)
        : project_{project}, locate_{std::move(locate)}, problems_{problems} {}

    /// A rectangle of the tileset with that uid, with the tags of the tile at its top left. Throws
    /// FileError.
    [[nodiscard]] MapTile part_of(const std::string& uid, Extent corner, Extent size);
    /// A rectangle of an image, whose path is relative to the project's folder.
    [[nodiscard]] MapTile part_of_image(const std::string& path, Extent corner, Extent size);
    /// The side of the tileset's tiles, or 0 if there is no such tileset.
    [[nodiscard]] double grid_of(const std::string& uid) { return sheet(uid).grid; }

private:
    struct TileSheet {
        Tileset set;
        double grid = 0;
        std::int64_t columns = 1;
        std::map<std::int64_t, std::vector<std::string>> tags{};
        std::map<std::array<double, 4>, TileInfo> parts{};
    };

    TileSheet& sheet(const std::string& uid);
    MapTile cut(TileSheet& from, Extent corner, Extent size);

    const Project& project_;
    Locator locate_;
    base::Problems& problems_;
    std::map<std::string, TileSheet> sheets_;
    TileSheet background_;
    std::size_t parts_ = 0;
};

} // namespace ledgehop::maps::ldtk
