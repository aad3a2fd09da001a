// What a map holds, before anything in it is given a meaning.
#pragma once

#include "maps/model/layered_map.hpp"

#include <deque>

namespace ledgehop::maps {

/// One object; or one tile of one layer, or one character or cell's text, wherever it is used.
struct MapItem {
    ItemInfo info;
    std::size_t layer = 0;
    /// As the map's editor numbers them. For an object, the one that it stands in.
    std::vector<level::Cell> cells{};
    int word_version = 1; ///< Above 1 if its tileset was made for this game.

    // Its picture, if it has one.
    ImageFile image{};
    Cutting cutting{};

    bool is_object = false;
    // An object's, in cells.
    Extent corner{};
    Extent size{};
    bool is_line = false;
    std::vector<Point> path{}; ///< In our px: its own line, or the points of its first such field.
};

struct MapInventory {
    MapFormat format = MapFormat::text;
    /// For a text or CSV map only its bounds are set, and there is one layer.
    MapHeader header{};
    std::vector<MapLayer> layers{};
    std::deque<MapItem> items{};
    /// By the id of the object that is that line.
    std::map<std::string, std::vector<Point>> lines{};
    std::vector<std::filesystem::path> references{}; ///< Those that were read, so not its images.
};

/// Throws FileError.
[[nodiscard]] MapInventory take_inventory(LayeredMap& layered, MapFormat format,
                                          base::Problems& problems);

} // namespace ledgehop::maps
