#pragma once

#include <ledgehop/geometry.hpp>

#include <algorithm>

namespace ledgehop::physics {

/// The overlap of two boxes that do overlap.
[[nodiscard]] constexpr Rect common_part(Rect a, Rect b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    return {x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
}

/// A box at the start and the end of a tick. Between them each edge moves in a straight line.
struct SweptBox {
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

/// Whether the two boxes overlap at any moment of the tick. Exact, in integers.
[[nodiscard]] bool meet(SweptBox a, SweptBox b);

[[nodiscard]] inline bool meet(SweptBox moving, Rect still) {
    return meet(moving, {still, still});
}

} // namespace ledgehop::physics
