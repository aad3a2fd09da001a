// Tilesets and templates, in the map or in files of their own.
#pragma once

#include "maps/locator.hpp"
#include "maps/model/tile.hpp"
#include "maps/tiled/project_file.hpp"
#include "maps/tiled/property_reader.hpp"
#include "maps/tree/fields.hpp"

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>

namespace ledgehop::maps::tiled {

/// The class of a tile or an object. Tiled 1.9 spells the key `class`, and other versions `type`.
[[nodiscard]] const std::string& class_of(const Element& element);

/// Clears the four flag bits that say how a tile is flipped or turned.
[[nodiscard]] constexpr std::uint32_t without_flags(std::int64_t gid) {
    return static_cast<std::uint32_t>(gid) & 0x0FFF'FFFFU;
}

/// The tilesets that the gids of one map or template refer to.
class TileIndex {
public:
    /// Of two tilesets with the same first gid, the later wins.
    void add(std::int64_t first_gid, std::shared_ptr<const Tileset> tileset) {
        tilesets_[first_gid] = std::move(tileset);
    }
    /// `gid` must have its flags cleared.
    [[nodiscard]] MapTile find(std::uint32_t gid) const;

private:
    std::map<std::int64_t, std::shared_ptr<const Tileset>> tilesets_;
};

struct Template {
    Element object;
    TileIndex tiles;
};

/// Reads each file that a map refers to, once. A missing or malformed file is added to the map's
/// problems.
class References {
public:
    References(Locator locate, base::Problems& problems);
    References(const References&) = delete;
    References& operator=(const References&) = delete;

    /// The reader knows the classes of the map's project.
    [[nodiscard]] PropertyReader& property_reader() { return property_reader_; }
    /// An element's own properties, over the defaults of its class. `usage` is as in
    /// PropertyReader.
    [[nodiscard]] CustomProperties properties_of(const Element& owner, const std::string& usage);

    /// The tilesets of a map or template, which is that `file`.
    [[nodiscard]] TileIndex tilesets_of(const Element& owner, const std::filesystem::path& file);
    /// The image of a tileset, a tile or an image layer in `file`. With no image, the path is
    /// empty.
    [[nodiscard]] ImageFile image_of(const Element& owner, const std::filesystem::path& file) const;
    /// Null if the template cannot be read.
    [[nodiscard]] const Template* find_template(const std::string& source);
    /// Every file that was read, or could not be.
    [[nodiscard]] const std::vector<std::filesystem::path>& files() const { return files_; }

private:
    [[nodiscard]] std::filesystem::path resolve(const std::filesystem::path& referrer,
                                                const std::string& source) const;
    std::shared_ptr<const Tileset> read_tileset(const Element& element,
                                                const std::filesystem::path& file);
    std::shared_ptr<const Tileset> external_tileset(const std::filesystem::path& file);
    std::optional<Element> read(const std::filesystem::path& file, const std::string& what);

    Locator locate_;
    base::Problems& problems_;
    ProjectFile project_;
    PropertyReader property_reader_{problems_};
    std::vector<std::filesystem::path> files_;
    std::map<std::filesystem::path, std::shared_ptr<const Tileset>> tilesets_;
    std::map<std::filesystem::path, std::optional<Template>> templates_;
};

} // namespace ledgehop::maps::tiled
