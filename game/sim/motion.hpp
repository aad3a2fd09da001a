#pragma once

#include <ledgehop/geometry.hpp>

#include <algorithm>

namespace ledgehop::sim {

/// A box at the start and the end of a tick. Between them each edge moves in a straight line.
struct Motion {
    Rect from;
    Rect to;

    /// Covers the whole way.
    [[nodiscard]] constexpr Rect bounds() const {
        const int x = std::min(from.x, to.x);
        const int y = std::min(from.y, to.y);
        return {x, y, std::max(from.right(), to.right()) - x,
                std::max(from.bottom(), to.bottom()) - y};
    }
};

/// A quick test that rules out most bodies.
[[nodiscard]] constexpr bool may_meet(const Motion& moving, Rect area) {
    return (moving.from.x < area.right() || moving.to.x < area.right()) &&
           (moving.from.right() > area.x || moving.to.right() > area.x) &&
           moving.bounds().overlaps(area);
}

/// Whether the two boxes overlap at any moment of the tick. Exact, in integers.
[[nodiscard]] bool meet(Motion a, Motion b);

[[nodiscard]] inline bool meet(Motion moving, Rect still) {
    return meet(moving, {still, still});
}

} // namespace ledgehop::sim
