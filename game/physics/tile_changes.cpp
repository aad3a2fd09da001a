#include "physics/tile_changes.hpp"

#include <algorithm>

namespace ledgehop::physics {

void merge_changes(TileChanges& changes, std::span<const TileChange> more,
                   const level::StageMap& stage) {
    if (more.empty())
        return;
    // From the back and in place, since std::inplace_merge would allocate.
    std::size_t old = changes.size();
    changes.resize(old + more.size());
    auto merged = changes.end();
    for (std::size_t added = more.size(); added > 0; --added) {
        const TileChange& change = more[added - 1];
        for (; old > 0 && changes[old - 1].cell >= change.cell; --old)
            if (changes[old - 1].cell != change.cell)
                *--merged = changes[old - 1];
        if (change.tiles != stage.at(change.cell))
            *--merged = change;
    }
    changes.erase(changes.begin() + static_cast<std::ptrdiff_t>(old), merged);
}

} // namespace ledgehop::physics
