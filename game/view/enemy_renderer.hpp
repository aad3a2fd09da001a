#pragma once

#include "paint/canvas.hpp"
#include "paint/enemy_sheets.hpp"
#include "sim/world.hpp"
#include "view/steady_facing.hpp"

#include <vector>

namespace ledgehop::view {

/// The enemies in one frame, with their tints and their further sprites.
class EnemyRenderer {
public:
    /// Sprites may reach this far beyond their hitbox without being culled.
    static constexpr int sprite_margin = 256;

    struct Looks {
        const level::Catalog& catalog;
        const paint::EnemySheets& sheets;
        const SteadyFacing& facing;
        const physics::Terrain& terrain;
    };

    /// `part` is how far through the last tick the frame falls.
    EnemyRenderer(const sim::World& world, Looks looks, Rect visible, float part);

    void draw_layer(paint::Canvas& canvas, paint::Font& font, int layer) const;

private:
    [[nodiscard]] paint::Color tint_of(Id id) const;

    const sim::World& world_;
    Looks looks_;
    Rect area_;
    float part_;
    std::vector<sim::Slot> shown_;
    std::vector<sim::Tint> tints_; ///< By rising id.
};

} // namespace ledgehop::view
