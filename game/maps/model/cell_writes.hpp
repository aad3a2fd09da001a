#pragma once

#include "maps/map_file.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace ledgehop::maps {

/// A rectangle of cells, in the coordinates of the map's editor, which may be negative.
struct CellBox {
    std::int64_t column = 0;
    std::int64_t row = 0;
    std::int64_t columns = 0;
    std::int64_t rows = 0;

    [[nodiscard]] bool is_empty() const { return columns <= 0 || rows <= 0; }
    [[nodiscard]] CellBox within(CellBox bounds) const;
    [[nodiscard]] CellBox joined(CellBox other) const;

    friend bool operator==(CellBox, CellBox) = default;
};

/// Records what a map's layers put in its cells, in the file's order. The writes are applied only
/// at the end, since they decide the size of an infinite map.
class CellWrites {
public:
    /// With no bounds, the map is cropped to the cells that are written.
    explicit CellWrites(std::optional<CellBox> bounds) : bounds_{bounds} {}

    /// Returns a handle for `add`.
    std::uint32_t remember(Meaning meaning);
    /// Returns false if the box lies wholly outside the map. Throws FileError if an infinite map
    /// outgrows the limits. A `sunken` write goes in the cell above, if its own cell is floor.
    bool add(CellBox box, std::uint32_t meaning, base::Problems& problems, bool sunken = false);
    /// Gives a `sunken` write another meaning, for the case that it goes in the cell above.
    void replace_if_raised(std::uint32_t meaning, std::uint32_t raised) {
        raised_[meaning] = raised;
    }

    [[nodiscard]] bool has_terrain() const { return has_terrain_; }
    [[nodiscard]] MapFile build(const Legend& legend, base::Problems problems) const;
    [[nodiscard]] const Meaning& meaning(std::uint32_t handle) const { return meanings_[handle]; }

private:
    struct CellWrite {
        level::Cell cell; ///< Relative to `anchor_`.
        Size size;
        std::uint32_t meaning = 0;
        bool sunken = false;
    };

    [[nodiscard]] CellBox cropped(const Legend& legend) const;
    [[nodiscard]] bool is_terrain(const CellWrite& write) const;
    [[nodiscard]] MapBuilder with_terrain(CellBox area, base::Problems problems) const;
    [[nodiscard]] bool rises(const CellWrite& write, const MapBuilder& map, CellBox area) const;

    void fill_large_boxes(MapBuilder& map, level::Tiles terrain, CellBox area) const;
    [[nodiscard]] level::Cell cell_in(CellBox area, const CellWrite& write) const;

    std::optional<CellBox> bounds_;
    CellBox written_;
    CellBox anchor_; ///< The first write. Measuring from there keeps the coordinates small.
    std::vector<Meaning> meanings_;
    std::map<std::uint32_t, std::uint32_t> raised_;
    std::vector<CellWrite> writes_;
    bool has_terrain_ = false;
};

} // namespace ledgehop::maps
