// The cost of a tick grows with the number of enemies, so local searches leave out distant enemies.
#pragma once

#include "sim/world.hpp"

#include <algorithm>
#include <array>

namespace ledgehop::solver {

/// How far round the searched area enemies are kept, in tiles. If an enemy that was left out gets
/// in the way, the next margin is tried.
inline constexpr std::array<int, 3> margins{12, 40, 100'000};

/// Keeps the enemies whose box `is_near`. Devices and guardians stay too, since they act from afar.
template <class Test>
[[nodiscard]] sim::World culled(sim::World world, const level::Catalog& catalog, Test is_near) {
    for (std::size_t kind = 0; kind < world.pools.size(); ++kind) {
        sim::KindPool& pool = world.pools[kind];
        if (catalog.kinds[kind].is(LH_STURDY | LH_CLEARS_STAGE | level::opens_ways))
            continue;
        for (std::size_t index = 0; index < pool.size(); ++index)
            pool.metas[index].gone = !is_near(pool.bodies[index].box);
        pool.remove_gone();
    }
    return world;
}

[[nodiscard]] inline sim::World culled_to(Rect area, int margin, sim::World world,
                                          const level::Catalog& catalog) {
    const Rect kept = area.grown(margin * tile_size, margin * tile_size);
    return culled(std::move(world), catalog, [&](Rect box) { return box.overlaps(kept); });
}

/// The least box that holds both.
[[nodiscard]] constexpr Rect joined(Rect a, Rect b) {
    const Point corner{std::min(a.x, b.x), std::min(a.y, b.y)};
    return {corner.x, corner.y, std::max(a.right(), b.right()) - corner.x,
            std::max(a.bottom(), b.bottom()) - corner.y};
}

} // namespace ledgehop::solver
