#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::maps {

/// By normalized name.
using Properties = std::map<std::string, std::string>;

/// All that a legend's rule can ask about an item: a tile or an object of Tiled or LDtk.
struct ItemInfo {
    std::string layer;
    /// The item's class, its tile's class, its name and its tags, in that order. None is empty.
    std::vector<std::string> names{};
    std::string tileset{};
    std::optional<std::int64_t> tile{};   ///< The tile's id within its tileset.
    std::optional<std::int64_t> number{}; ///< The tile's number in the layer's data.
    std::string image{}; ///< The name of the tile's own image, without folder or extension.
    Properties properties{};
    std::string object{}; ///< The object's id.
    /// The item has collision shapes, or is itself a polygon, a line or a turned box.
    bool has_shapes = false;
};

} // namespace ledgehop::maps
