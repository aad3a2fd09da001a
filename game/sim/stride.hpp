#pragma once

#include "sim/bounds.hpp"
#include "sim/terrain.hpp"

#include <cmath>

namespace ledgehop::sim {

/// A short cut past the mover for the commonest move by far: along the ground, and into no new
/// column. It leaves the body exactly as `move_body` would; for any other move it returns false
/// and changes nothing. The body comes straight from a plugin, and may hold any bytes.
inline bool try_stride(const Terrain& terrain, LhBody& body) {
    const LhRect& box = body.box;
    const float down = body.remainder.y + body.velocity.y * dt;
    const bool keeps_its_height = body.on_ground == 1 && body.velocity.y >= 0 && std::abs(down) < 1;
    const float across = body.remainder.x + body.velocity.x * dt;
    if (!keeps_its_height || !(std::abs(across) < tile_size))
        return false;

    const int pixels = static_cast<int>(across);
    // The front corner of its feet: if that stays over one cell of ground, so does the body.
    const Point toe{pixels > 0 ? wrapping_sum(wrapping_sum(box.x, box.w), -1) : box.x,
                    wrapping_sum(box.y, box.h)};
    const Cell under = cell_of(toe);
    if (under.column < 0 || under.column >= terrain.columns() || under.row < 0 ||
        under.row >= terrain.rows() || !is_hitbox({box.w, box.h}) || toe.y % tile_size != 0 ||
        tile_of(toe.x + pixels) != under.column || !terrain.at(under).has(tiles::ground))
        return false;

    body.box.x += pixels;
    body.velocity.y = 0;
    body.remainder = {across - static_cast<float>(pixels), 0};
    return true;
}

} // namespace ledgehop::sim
