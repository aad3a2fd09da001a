#include "solver/search/culling.hpp"

namespace ledgehop::solver {

sim::World culled_to(Rect area, int margin, sim::World world, const level::Level& level,
                     FarDevices devices) {
    constexpr std::uint32_t acts_from_afar =
        LH_CLEARS_STAGE | LH_READS_KEYS | LH_MOVES_BODIES | level::opens_ways;
    const Rect kept = area.grown(margin * tile_size, margin * tile_size);
    const auto is_spawned_by_such = [&](const sim::EnemyMeta& meta) {
        return meta.root != meta.id && meta.root <= level.stage.enemies().size() &&
               level.catalog.at(level.stage.enemies().at(meta.root - 1).kind).is(acts_from_afar);
    };
    for (std::size_t kind = 0; kind < world.pools.size(); ++kind) {
        sim::KindPool& pool = world.pools[kind];
        const level::KindInfo& info = level.catalog.kinds[kind];
        if (pool.size() == 0 || info.is(acts_from_afar) ||
            (devices == FarDevices::kept && info.is(LH_STURDY) && !info.can_be_ground()))
            continue;
        for (std::size_t index = 0; index < pool.size(); ++index)
            pool.metas[index].gone =
                !pool.bodies[index].box.overlaps(kept) && !is_spawned_by_such(pool.metas[index]);
        pool.remove_gone();
    }
    return world;
}

} // namespace ledgehop::solver
