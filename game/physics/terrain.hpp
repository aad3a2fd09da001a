#pragma once

#include "level/stage_map.hpp"
#include "physics/box_index.hpp"
#include "physics/squares.hpp"
#include "physics/tile_changes.hpp"
#include "physics/work_meter.hpp"

#include <ledgehop/others.hpp>
#include <ledgehop/stage.hpp>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <optional>

namespace ledgehop::physics {

/// An enemy that is, or can become, part of the terrain.
struct SolidBody {
    Rect box;
    Id id = 0;
    Id on = 0; ///< The body that this one stands on. A rider never blocks its carrier.
    level::Collision collision = level::Collision::none;
    bool is_dynamic = false; ///< The body uses `move_body`, so other solids can carry and push it.
};

using SolidBodies = BoxIndex<SolidBody>;

/// Collision queries against the map, its changed cells and the solid bodies, for the player, the
/// plugins and the tools alike. A Terrain is a view, and cheap to make.
class Terrain {
public:
    /// The arguments must outlive the Terrain.
    explicit Terrain(const level::StageMap& stage, std::span<const TileChange> changes = {},
                     const SolidBodies* bodies = nullptr)
        : stage_{&stage}, is_plain_{changes.empty() && bodies == nullptr &&
                                    !stage.tiles_used().has(level::tiles::shaped)},
          changes_{changes}, bodies_{bodies} {}

    /// The terrain as a solid body sees it: without that body, and without the dynamic solids if
    /// the body `pushes` them.
    [[nodiscard]] Terrain seen_by(Id body, bool pushes = false) const {
        Terrain seen = *this;
        seen.viewer_ = body;
        seen.ignores_dynamic_ = pushes;
        return seen;
    }

    /// The same view, whose queries count their work and may throw OutOfWork.
    [[nodiscard]] Terrain metered_by(WorkMeter meter) const {
        Terrain metered = *this;
        metered.meter_ = meter;
        return metered;
    }

    /// Counts the work of calling `at` for that many cells.
    void count_cells(std::integral auto cells) const {
        // A changed cell is found by a binary search.
        meter_.add(static_cast<std::int64_t>(cells) *
                   (2 + static_cast<std::int64_t>(std::bit_width(changes_.size()))));
    }

    [[nodiscard]] bool is_plain() const { return is_plain_; }
    /// Whether the area is known to hold nothing but unchanged square tiles.
    [[nodiscard]] bool is_plain_in(Rect area) const {
        if (is_plain_)
            return true;
        // At the map's sides, the two ways of answering name different cells as the wall.
        if (area.x < 0 || area.right() > bounds().w)
            return false;
        const bool is_far_from_all = changes_.empty() && !area.overlaps(stage_->shaped_bounds()) &&
                                     (bodies_ == nullptr || !area.overlaps(bodies_->bounds()));
        if (is_far_from_all) [[likely]]
            return true;
        return has_only_squares_in(area);
    }
    /// A faster equivalent of this Terrain, valid only where `is_plain_in`.
    [[nodiscard]] Squares squares() const { return Squares{*stage_, meter_}; }

    [[nodiscard]] const level::StageMap& stage() const { return *stage_; }

    [[nodiscard]] int columns() const { return stage_->columns(); }
    [[nodiscard]] int rows() const { return stage_->rows(); }
    [[nodiscard]] Rect bounds() const { return stage_->bounds(); }

    [[nodiscard]] bool contains(level::Cell cell) const { return stage_->contains(cell); }

    /// Left and right of the map is solid at every height; above and below it is open.
    [[nodiscard]] level::Tiles at(level::Cell cell) const {
        return is_plain_ || changes_.empty() ? stage_->at(cell) : changed_at(cell);
    }
    [[nodiscard]] bool has(level::Cell cell, level::Tiles any_of) const {
        return at(cell).has(any_of);
    }
    // What a plugin is told.
    [[nodiscard]] Tile tile_at(Point pixel) const;
    [[nodiscard]] Tile exact_tile_at(Point pixel) const;

    // The time that these queries take is bounded by the map's size, however large the area.
    [[nodiscard]] bool is_solid(Rect area) const { return covers_any(area, level::tiles::walls); }
    [[nodiscard]] bool is_ground(Rect area) const { return covers_any(area, level::tiles::ground); }

    /// Whether any cell under `area` holds a slope.
    [[nodiscard]] bool has_slope_in(Rect area) const;

    /// The ground on whose top edge the box's feet rest. A body wins over a tile. Among bodies, the
    /// one under most of the feet wins.
    [[nodiscard]] Support support_under(Rect box) const {
        return is_plain_in({box.x, box.bottom(), box.w, 1}) ? squares().support_under(box)
                                                            : shape_under(box);
    }

    // Both sweeps look only at what the leading edge enters. So a box that is
    // already inside a wall is never pushed anywhere: it moves by `pixels` at the most.
    [[nodiscard]] Sweep sweep_x(Rect box, int pixels) const {
        return is_plain_in(box.grown(std::abs(pixels), 0)) ? squares().sweep_x(box, pixels)
                                                           : sweep_shapes(box, {pixels, 0});
    }
    [[nodiscard]] Sweep sweep_y(Rect box, int pixels) const {
        return is_plain_in(box.grown(0, std::abs(pixels))) ? squares().sweep_y(box, pixels)
                                                           : sweep_shapes(box, {0, pixels});
    }

    /// The first solid pixel on the segment between two pixels' centres. The ray cannot slip
    /// between two solids that meet at a corner.
    [[nodiscard]] std::optional<Point> raycast(Point from, Point to) const;

private:
    [[nodiscard]] bool covers_any(Rect area, level::Tiles blockers) const {
        return is_plain_in(area) ? squares().covers_any(area, blockers)
                                 : shapes_cover(area, blockers.has(level::tiles::platforms));
    }

    /// Something to collide with, cut down to a box.
    struct Obstacle {
        Rect box;
        bool is_solid = true; ///< If false, only the top edge blocks.
        Blocker blocker;
    };

    template <class Visit>
    void for_each_tile_obstacle(Rect area, Visit visit) const;
    template <class Visit>
    void for_each_body_obstacle(Rect area, Visit visit) const;

    [[nodiscard]] std::optional<Point> first_wall_on(Point from, Point to) const;
    [[nodiscard, gnu::noinline]] bool has_only_squares_in(Rect area) const;
    [[nodiscard]] level::Tiles changed_at(level::Cell cell) const;
    [[nodiscard]] bool shapes_cover(Rect area, bool platforms_count) const;
    [[nodiscard]] Support shape_under(Rect box) const;
    [[nodiscard]] Sweep sweep_shapes(Rect box, Point way) const;

    const level::StageMap* stage_;
    bool is_plain_;
    bool ignores_dynamic_ = false;
    Id viewer_ = 0;
    std::span<const TileChange> changes_;
    const SolidBodies* bodies_;
    WorkMeter meter_;
};

} // namespace ledgehop::physics
