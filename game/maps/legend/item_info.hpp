#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::maps {

/// By normalized name.
using Properties = std::map<std::string, std::string>;

/// All that a legend can tell a tile or an object of Tiled or LDtk by.
struct ItemInfo {
    std::string layer;
    /// Its class, its tile's class, its name and its tags: those that it has, in that order.
    std::vector<std::string> names{};
    std::string tileset{};
    std::optional<std::int64_t> tile{};   ///< Within its tileset.
    std::optional<std::int64_t> number{}; ///< As the layer has it.
    std::string image{};                  ///< Its own image's name, without folder or extension.
    Properties properties{};
    std::string object{}; ///< Its id.
    /// It has collision shapes, or is itself a polygon, a line or a turned box.
    bool has_shapes = false;
};

} // namespace ledgehop::maps
