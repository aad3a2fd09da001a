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
    world.player.body.health = level.tuning.player.options.hearts;
    for (const level::KindInfo& kind : level.catalog.kinds)
        world.herds.emplace_back().state_size =
            static_cast<std::uint32_t>(kind.default_state.size());
    return world;
}

int coins_on_stage(const World& world, const level::StageMap& stage) {
    int count = stage.coin_count();
    for (const Gifts& gifts : world.gifts)
        count += std::max(gifts.coins_offered, gifts.coins.in_any_life);
    return count;
}

std::optional<Slot> find_enemy(const World& world, Id id) {
    for (std::size_t kind = 0; kind < world.herds.size(); ++kind)
        if (const Herd& herd = world.herds[kind]; !herd.tags.empty())
            if (const std::optional<std::size_t> index = herd.index_of(id))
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
                        bytes_of(world.kept_helpers) + bytes_of(world.taken.others) +
                        bytes_of(world.gifts) + bytes_of(world.staging.drawings) +
                        bytes_of(world.staging.tints);
    for (const StageState* state : {&world.state, &world.at_checkpoint})
        total +=
            bytes_of(state->tiles) + bytes_of(state->waiting_tiles) + bytes_of(state->memories);
    if (const std::optional<DeferredRequests>& deferred = world.deferred)
        total += bytes_of(deferred->notes) + bytes_of(deferred->watches) +
                 bytes_of(deferred->sounds) + bytes_of(deferred->debug_shapes) +
                 deferred->text.size();
    for (const Herd& herd : world.herds)
        total += bytes_of(herd.bodies) + bytes_of(herd.tags) + bytes_of(herd.states);
    return total;
}

bool is_taken_for_good(const World& world, Id id) {
    const Gifts* gifts = find_entry(world.gifts, id);
    return gifts != nullptr && gifts->is_taken_for_good;
}

int enemies_left(const World& world) {
    int count = 0;
    for_each_enemy(world, [&](Slot slot) {
        count += world.herds[slot.kind].bodies[slot.index].counted ? 1 : 0;
    });
    return count;
}

} // namespace ledgehop::sim
