// The collision API. The map is solid to its left and right, and open above and below.
#pragma once

#include <ledgehop/abi.h>
#include <ledgehop/detail/cast.hpp>
#include <ledgehop/geometry.hpp>

namespace ledgehop {

enum class Tile : int {
    air = LH_TILE_AIR,
    solid = LH_TILE_SOLID,
    platform = LH_TILE_PLATFORM, ///< Blocks only feet that come down onto its top edge.
    spike = LH_TILE_SPIKE,
    spring = LH_TILE_SPRING,
    // Only `exact_tile_at` gives these.
    slope = LH_TILE_SLOPE,
    ladder = LH_TILE_LADDER,
    water = LH_TILE_WATER,
    ice = LH_TILE_ICE,
    brick = LH_TILE_BRICK,
};

/// Where a swept move ended.
struct Moved {
    Rect box;
    bool stopped = false; ///< False if the box went the whole way, even if it ends against a wall.
};

/// Where a ray ended.
struct Ray {
    Point end; ///< The first solid pixel, or else the point aimed at.
    bool blocked = false;
};

/// The terrain, as `tick.stage`: the tiles, and the solid bodies other than the hook's own. Valid
/// only during a hook.
class Stage {
public:
    explicit Stage(LhCall& call) : call_{&call} {}

    /// The map's size in pixels.
    [[nodiscard]] Size size() const { return detail::from_c(call_->stage); }

    /// Whether any of `area` is solid.
    [[nodiscard]] bool is_solid(Rect area) const {
        return call_->host->is_solid(call_, detail::to_c(area));
    }

    /// Whether any of `area` is solid or a platform. If the hook's body is on or beside a slope,
    /// ground up to one body width below `area` counts too, so that a ledge probe finds the way
    /// down.
    [[nodiscard]] bool is_ground(Rect area) const {
        return call_->host->is_ground(call_, detail::to_c(area));
    }

    /// `box` moved sideways. However far the move, the box stops flush against the first wall.
    [[nodiscard]] Moved move_x(Rect box, int pixels) const {
        return sweep(call_->host->move_x, box, pixels);
    }

    /// `box` moved down, or up if `pixels` is negative. Platforms stop only a move down.
    [[nodiscard]] Moved move_y(Rect box, int pixels) const {
        return sweep(call_->host->move_y, box, pixels);
    }

    /// The tile under a pixel, as air, solid, platform, spike or spring. Ice and bricks read as
    /// solid.
    [[nodiscard]] Tile tile_at(Point pixel) const {
        const int tile = call_->host->tile_at(call_, detail::to_c(pixel));
        return tile <= LH_TILE_SPRING ? static_cast<Tile>(tile) : Tile::air;
    }

    /// The tile under a pixel. A tile that is newer than these headers reads as air.
    [[nodiscard]] Tile exact_tile_at(Point pixel) const {
        const int tile = call_->host->exact_tile_at(call_, detail::to_c(pixel));
        return tile <= LH_TILE_BRICK ? static_cast<Tile>(tile) : Tile::air;
    }

    /// Whether the cell under a pixel is under water, whatever else it holds.
    [[nodiscard]] bool is_water(Point pixel) const {
        return call_->host->is_water(call_, detail::to_c(pixel));
    }

    /// Follows a straight line until it meets something solid.
    [[nodiscard]] Ray raycast(Point from, Point to) const {
        LhPoint end = detail::to_c(to);
        const bool blocked = call_->host->raycast(call_, detail::to_c(from), end, &end);
        return {detail::from_c(end), blocked};
    }

    /// The C call underneath, for extensions.
    [[nodiscard]] LhCall& call() const { return *call_; }

private:
    Moved sweep(bool (*move)(LhCall*, LhRect*, int32_t), Rect box, int pixels) const {
        LhRect moved = detail::to_c(box);
        const bool stopped = move(call_, &moved, pixels);
        return {detail::from_c(moved), stopped};
    }

    LhCall* call_;
};

} // namespace ledgehop
