#include "sim/hash.hpp"

#include <bit>

namespace ledgehop::sim {
namespace {

void hash_body(Hasher& hash, const Body& body) {
    hash.add(body.box.x).add(body.box.y).add(body.box.w).add(body.box.h);
    hash.add_real(body.velocity.x).add_real(body.velocity.y);
    hash.add_real(body.remainder.x).add_real(body.remainder.y);
    hash.add(static_cast<int>(body.facing)).add(body.on_ground ? 1 : 0).add(body.health);
}

} // namespace

Hasher& Hasher::add(std::int64_t number) {
    for (unsigned shift = 0; shift < 64; shift += 8)
        add_byte(static_cast<std::uint8_t>(static_cast<std::uint64_t>(number) >> shift));
    return *this;
}

Hasher& Hasher::add_real(double number) {
    return add(number == 0 ? 0 : std::bit_cast<std::int64_t>(number));
}

Hasher& Hasher::add(std::string_view text) {
    add(static_cast<std::int64_t>(text.size()));
    for (const char letter : text)
        add_byte(static_cast<std::uint8_t>(letter));
    return *this;
}

std::uint64_t observable_hash(const World& world, const Catalog& catalog) {
    Hasher hash;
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

std::string to_hex(std::uint64_t hash) {
    std::string digits(16, '0');
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, hash >>= 4U)
        *digit = std::string_view{"0123456789abcdef"}[hash & 0xFU];
    return digits;
}

} // namespace ledgehop::sim
