#include "sim/world.hpp"

#include <array>

namespace ledgehop::sim {
namespace {

template <class Item>
std::size_t bytes_of(const std::vector<Item>& items) {
    constexpr std::size_t allocator_overhead = 32;
    return items.empty() ? 0 : items.size() * sizeof(Item) + allocator_overhead;
}

} // namespace

const char* name_of(Outcome outcome) {
    constexpr std::array names{"playing", "cleared", "game_over"};
    return names.at(static_cast<std::size_t>(outcome));
}

World empty_world(const level::Level& level) {
    // Without a player, enemies see one that is too far away to matter.
    constexpr level::Cell nowhere{-100'000, -100'000};
    World world;
    world.respawn = level.stage.start().value_or(nowhere);
    world.player = physics::player_at(world.respawn);
    world.taken.resize(level.stage.pickup_count());
    for (const level::KindInfo& kind : level.catalog.kinds)
        world.herds.emplace_back().state_size =
            static_cast<std::uint32_t>(kind.default_state.size());
    return world;
}

std::optional<Slot> find_enemy(const World& world, Id id) {
    for (std::size_t kind = 0; kind < world.herds.size(); ++kind)
        if (const std::optional<std::size_t> index = world.herds[kind].index_of(id))
            return Slot{kind, *index};
    return std::nullopt;
}

EnemyView view_of(const World& world, Slot slot) {
    const Herd& herd = world.herds[slot.kind];
    return {slot.kind, herd.bodies[slot.index], herd.tags[slot.index]};
}

std::size_t enemy_count(const World& world) {
    std::size_t count = 0;
    for (const Herd& herd : world.herds)
        count += herd.size();
    return count;
}

std::size_t bytes_in(const World& world) {
    std::size_t total = sizeof world + bytes_of(world.herds) + bytes_of(world.spawn_settings) +
                        world.taken.size() / 8;
    for (const Herd& herd : world.herds)
        total += bytes_of(herd.bodies) + bytes_of(herd.tags) + bytes_of(herd.states);
    return total;
}

int enemies_left(const World& world) {
    int count = 0;
    for_each_enemy(world, [&](Slot slot) {
        count += world.herds[slot.kind].bodies[slot.index].counted ? 1 : 0;
    });
    return count;
}

} // namespace ledgehop::sim
