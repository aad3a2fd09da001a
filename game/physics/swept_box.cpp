#include "physics/swept_box.hpp"

#include <cstdint>

namespace ledgehop::physics {
namespace {

/// A fraction of the tick; `whole` is positive.
struct TickFraction {
    std::int64_t part = 0;
    std::int64_t whole = 1;

    friend bool operator<(TickFraction a, TickFraction b) {
        return a.part * b.whole < b.part * a.whole;
    }
};

/// The part of the tick in which the boxes may still overlap.
struct OverlapInterval {
    TickFraction begin{0, 1};
    TickFraction end{1, 1};

    /// Narrows the interval to the times at which an edge's overlap with the facing edge is
    /// positive, given that overlap at the tick's start and end.
    void require_positive(std::int64_t before, std::int64_t after) {
        if (before <= 0 && after <= 0)
            end = {0, 1};
        else if (before <= 0)
            begin = std::max(begin, TickFraction{-before, after - before});
        else if (after <= 0)
            end = std::min(end, TickFraction{before, before - after});
    }
};

} // namespace

bool meet(SweptBox a, SweptBox b) {
    OverlapInterval overlap;
    overlap.require_positive(a.from.right() - b.from.x, a.to.right() - b.to.x);
    overlap.require_positive(b.from.right() - a.from.x, b.to.right() - a.to.x);
    overlap.require_positive(a.from.bottom() - b.from.y, a.to.bottom() - b.to.y);
    overlap.require_positive(b.from.bottom() - a.from.y, b.to.bottom() - a.to.y);
    return overlap.begin < overlap.end;
}

} // namespace ledgehop::physics
