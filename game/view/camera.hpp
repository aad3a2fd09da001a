#pragma once

#include <ledgehop/body.hpp>

namespace ledgehop::view {

/// Keeps the player in the middle horizontally. Vertically it follows the ground that the player
/// stands on, so that it does not bob with each jump.
class Camera {
public:
    Camera(Rect map, const Body& player);

    /// Call once a tick.
    void follow(const Body& player);

    /// The map pixel at the screen's top left, `part` of the way through the last tick.
    [[nodiscard]] Point origin(Rect drawn_player, float part) const;

private:
    Rect map_;
    int floor_; ///< The height in the map that it aims to show on the screen's floor line.
    int top_;
    int last_top_; ///< A tick ago.
};

} // namespace ledgehop::view
