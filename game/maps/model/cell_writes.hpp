#pragma once

#include "maps/map_file.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace ledgehop::maps {

/// Records what a map's layers put in its cells, in the file's order. The writes are applied only
/// at the end, since they decide the size of an infinite map.
class CellWrites {
public:
    /// With no bounds, the map is cropped to the cells that are written.
    explicit CellWrites(std::optional<CellBox> bounds) : bounds_{bounds}, clip_{bounds} {}

    /// Later writes are cut to that room, or else to the map.
    void enter(std::optional<CellBox> room) { clip_ = room ? room : bounds_; }

    /// Returns a handle for `add`.
    std::uint32_t remember(Meaning meaning);
    /// Returns false if the box lies wholly outside the map. Throws FileError if an infinite map
    /// outgrows the limits. A `sunken` write goes in the cell above, if its own cell is floor.
    bool add(CellBox box, std::uint32_t meaning, base::Problems& problems, bool sunken = false);
    /// Gives a `sunken` write another meaning, for the case that it goes in the cell above.
    void replace_if_raised(std::uint32_t meaning, std::uint32_t raised) {
        raised_[meaning] = raised;
    }

    /// Notes the object that a meaning came from, for finding its way out of a wall.
    void note_source(std::uint32_t meaning, CellBox touched, bool is_line) {
        sources_[meaning] = {touched, is_line};
    }
    /// The nearest cell that can be written, if that is at most 2 cells away; or else `cell`.
    [[nodiscard]] CellBox pulled_in(CellBox cell) const;

    /// The number of writes so far. Terrain apart, each successful `add` of something makes one.
    [[nodiscard]] std::size_t size() const { return writes_.size(); }
    [[nodiscard]] bool has_terrain() const { return has_terrain_; }
    /// Applies the writes, but not the legend's cells.
    [[nodiscard]] MapBuilder build(const Legend& legend, const level::Catalog& catalog,
                                   base::Problems problems);
    /// After `build`: the cell that a write went in, unless it is terrain or has become a box.
    [[nodiscard]] std::optional<level::Cell> cell_of(std::size_t write) const {
        return final_cells_[write];
    }
    [[nodiscard]] const Meaning& meaning(std::uint32_t handle) const { return meanings_[handle]; }
    [[nodiscard]] const Meaning& meaning_of(std::size_t write) const {
        return meanings_[writes_[write].meaning];
    }

private:
    struct CellWrite {
        level::Cell cell; ///< Relative to `anchor_`.
        Size size;
        std::uint32_t meaning = 0;
        bool sunken = false;
    };

    struct Source {
        CellBox touched;
        bool is_line = false;
    };

    /// For a coin whose cell has one already: an empty cell that its object also touches, if any.
    [[nodiscard]] level::Cell beside_other_coin(level::Cell cell, std::uint32_t meaning,
                                                const MapBuilder& map) const;
    [[nodiscard]] CellBox cropped(const Legend& legend) const;
    [[nodiscard]] bool is_terrain(const CellWrite& write) const;
    [[nodiscard]] MapBuilder with_terrain(CellBox area, base::Problems problems) const;
    [[nodiscard]] bool rises(const CellWrite& write, const MapBuilder& map, CellBox area) const;

    void bring_spikes_into_the_open(MapBuilder& map, CellBox area) const;
    /// Nothing for a coin that has become a box.
    [[nodiscard]] std::optional<level::Cell> out_of_wall(level::Cell cell, std::uint32_t meaning,
                                                         const level::Catalog& catalog,
                                                         MapBuilder& map) const;
    void fill_large_boxes(MapBuilder& map, level::Tiles terrain, CellBox area) const;
    [[nodiscard]] level::Cell cell_in(CellBox area, const CellWrite& write) const;

    std::optional<CellBox> bounds_;
    std::optional<CellBox> clip_;
    CellBox written_;
    CellBox anchor_; ///< The first write. Measuring from there keeps the coordinates small.
    std::vector<Meaning> meanings_;
    std::map<std::uint32_t, std::uint32_t> raised_;
    std::vector<CellWrite> writes_;
    std::map<std::uint32_t, Source> sources_;
    std::vector<std::optional<level::Cell>> final_cells_; ///< One for each write.
    bool has_terrain_ = false;
};

} // namespace ledgehop::maps
