// Tilesets and templates, in the map or in files of their own.
#pragma once

#include "formats/maps/tiled/shape.hpp"

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>

namespace ledgehop::formats::tiled {

/// Drawn on a tile in Tiled's collision editor.
struct TileShape {
    std::string class_name;
    std::string name;
    Shape shape; ///< From the tile's top left.
};

struct TileInfo {
    std::string class_name;
    Properties properties;
    Extent size;
    /// Which point of a tile object its position names, from 0 to 1 across and down.
    Extent anchor{0, 1};
    Extent offset{};         ///< By which its picture is moved.
    bool fits_grid = false;  ///< In a tile layer it is drawn at the size of a cell.
    bool is_cropped = false; ///< It shows only a part of its image.
    bool has_later_words = false;
    std::vector<TileShape> shapes{};
};

struct Tileset {
    TileInfo plain; ///< For the tiles that it says nothing about.
    std::map<std::int64_t, TileInfo> tiles;
};

/// The tilesets that the gids of one map or template refer to.
class TileIndex {
public:
    /// Of two with the same first gid, the later wins.
    void add(std::int64_t first_gid, std::shared_ptr<const Tileset> tileset) {
        tilesets_[first_gid] = std::move(tileset);
    }
    /// `gid` must have its flags cleared.
    [[nodiscard]] const TileInfo& find(std::uint32_t gid) const;

private:
    std::map<std::int64_t, std::shared_ptr<const Tileset>> tilesets_;
};

struct Template {
    Element object;
    TileIndex tiles;
};

/// Reads each file that a map refers to once. One that is missing or malformed is added to the
/// map's problems.
class References {
public:
    explicit References(base::Problems& problems) : problems_{problems} {}

    /// The tilesets of a map or template, which is in `folder`.
    [[nodiscard]] TileIndex tilesets_of(const Element& owner, const std::filesystem::path& folder);
    /// Null if it cannot be read.
    [[nodiscard]] const Template* find_template(const std::string& source);
    /// All that it has read or tried to.
    [[nodiscard]] const std::vector<std::filesystem::path>& files() const { return files_; }

private:
    std::shared_ptr<const Tileset> external_tileset(const std::filesystem::path& file);
    std::optional<Element> read(const std::filesystem::path& file, const std::string& what);

    base::Problems& problems_;
    std::vector<std::filesystem::path> files_;
    std::map<std::filesystem::path, std::shared_ptr<const Tileset>> tilesets_;
    std::map<std::filesystem::path, std::optional<Template>> templates_;
};

} // namespace ledgehop::formats::tiled
