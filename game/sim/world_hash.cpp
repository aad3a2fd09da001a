#include "sim/world_hash.hpp"

namespace ledgehop::sim {
namespace {

void hash_body(base::Hasher& hash, const Body& body) {
    hash.add(body.box.x).add(body.box.y).add(body.box.w).add(body.box.h);
    hash.add_real(body.velocity.x).add_real(body.velocity.y);
    hash.add_real(body.remainder.x).add_real(body.remainder.y);
    hash.add(static_cast<int>(body.facing)).add(body.on_ground ? 1 : 0).add(body.health);
}

} // namespace

std::uint64_t observable_hash(const World& world, const level::Catalog& catalog) {
    base::Hasher hash;
    hash.add(name_of(world.outcome)).add(world.lives).add(world.coins);
    hash.add(world.respawn.column).add(world.respawn.row);
    hash_body(hash, world.player.body);
    for_each_enemy(world, [&](Slot slot) {
        const Herd& herd = world.herds[slot.kind];
        hash.add(catalog.kinds[slot.kind].name).add(herd.tags[slot.index].id);
        hash_body(hash, herd.bodies[slot.index]);
    });
    return hash.value();
}

} // namespace ledgehop::sim
