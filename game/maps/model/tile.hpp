#pragma once

#include "maps/artwork.hpp"
#include "maps/model/properties.hpp"
#include "maps/model/shape.hpp"

#include <map>
#include <string>

namespace ledgehop::maps {

/// Drawn on a tile in Tiled's collision editor.
struct TileShape {
    std::string class_name;
    std::string name;
    Shape shape; ///< From the tile's top left.
};

struct TileInfo {
    std::string class_name;
    CustomProperties properties;
    Extent size;
    /// Which point of a tile object its position names, from 0 to 1 across and down.
    Extent anchor{0, 1};
    Extent offset{};        ///< How far the picture is moved.
    bool fits_grid = false; ///< In a tile layer, the tile is drawn at the size of a cell.
    /// The tile is not stretched, but drawn as large as fits, and centred.
    bool keeps_aspect = false;
    bool is_cropped = false; ///< The tile shows only a part of its image.
    int word_version = 1;    ///< From its tileset's `ledgehop` property.
    std::vector<TileShape> shapes{};
    std::vector<std::string> tags{}; ///< Further names, which only LDtk has.

    ImageFile image{}; ///< Empty if the tile is cut from its tileset's image.
    Extent image_corner{};
    std::vector<std::pair<std::int64_t, int>> animation{}; ///< Each frame's tile id and ms.
};

struct Tileset {
    std::string name;
    ImageFile image;
    int margin = 0;
    int spacing = 0;
    TileInfo plain; ///< For the tiles that the tileset says nothing about.
    std::map<std::int64_t, TileInfo> tiles;
};

/// One tile of a tileset. The tileset must outlive the tile.
struct MapTile {
    /// A tile that belongs to no tileset.
    [[nodiscard]] static MapTile unknown(std::uint32_t number);
    [[nodiscard]] static MapTile of(const Tileset& set, std::int64_t id, std::uint32_t number = 0);

    const Tileset* set = nullptr;
    const TileInfo* info = nullptr;
    std::int64_t id = 0;      ///< Within the tileset.
    std::uint32_t number = 0; ///< The number in the layer's data, without flags.

    [[nodiscard]] const ImageFile& image() const {
        return info->image.path.empty() ? set->image : info->image;
    }
    [[nodiscard]] SourceRect source() const;
    /// The caller sets the layer.
    [[nodiscard]] ItemInfo item_info() const;
};

} // namespace ledgehop::maps
