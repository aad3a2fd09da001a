#include "sim/tick/spawning.hpp"

#include "base/messages.hpp"
#include "base/numbers.hpp"
#include "sim/api/hook_call.hpp"
#include "sim/fault.hpp"

#include <algorithm>

namespace ledgehop::sim {
namespace {

/// Spawn hooks may spawn, as a snake's segments do, but not without end.
constexpr int most_generations_a_tick = 64;

/// Adds an enemy whose state is its kind's defaults, changed by the tuning. Returns that state.
std::span<std::byte> add_enemy(TickContext& context, std::size_t kind, const Body& body, Id id,
                               Id parent, Id root) {
    const level::KindInfo& info = context.level.catalog.kinds[kind];
    Id seed = id;
    EnemyMeta meta{.id = id,
                   .parent = parent,
                   .root = root,
                   .home = body.box.center(),
                   .start = {},
                   .random = base::next_random(seed),
                   .animation_start = context.world.tick,
                   .facing = body.facing,
                   .solidity = info.can_be_ground() ? Solidity::waiting : Solidity::off};
    meta.note_start(body);
    if (std::ranges::count(context.kinds_present, kind) == 0)
        context.kinds_present.push_back(kind);
    KindPool& pool = context.world.pools[kind];
    pool.add(body, meta, info.default_state);
    const std::span<std::byte> state = pool.state(pool.size() - 1);
    apply_settings(info, context.level.tuning.of(info.name), state);
    return state;
}

/// Keeps a reload from doubling an enemy's children: each child that survived the reload stands in
/// for one spawn of its kind. If the spawn comes on the first tick after the reload, the old child
/// stays. After that, the new child replaces the old.
bool is_met_by_kept_child(TickContext& context, const PendingSpawn& spawn) {
    std::vector<KeptChild>& kept = context.world.kept_children;
    const KindPool& pool = context.world.pools[spawn.kind];
    const auto of_parent = std::ranges::equal_range(kept, spawn.parent, {}, &KeptChild::parent);
    for (auto child = of_parent.begin(); child != of_parent.end(); ++child) {
        const std::optional<std::size_t> index = pool.index_of(child->id);
        if (!index || pool.metas[*index].gone)
            continue;
        const bool stays = context.world.tick == child->reload_tick + 1;
        if (!stays)
            context.end({spawn.kind, *index}, Event::vanish);
        kept.erase(child);
        return stays;
    }
    return false;
}

void add_spawned(TickContext& context, const PendingSpawn& spawn) {
    World& world = context.world;
    const level::KindInfo& kind = context.level.catalog.kinds[spawn.kind];
    Body body = kind.body;
    body.box.x = spawn.start.center.x - body.box.w / 2;
    body.box.y = spawn.start.center.y - body.box.h / 2;
    body.velocity = spawn.start.velocity;
    body.facing = spawn.start.facing;

    const Id id = world.next_id++;
    const std::span<std::byte> state =
        add_enemy(context, spawn.kind, body, id, spawn.parent, spawn.root);
    world.pools[spawn.kind].metas.back().owner = spawn.owner;
    if (spawn.is_copy) {
        world.copies.push_back({id, spawn.parent, static_cast<PlayerIndex>(spawn.owner - 1)});
        if (spawn.parent == spawn.root)
            apply_map_settings(kind, context.level.stage.enemies().at(spawn.root - 1), spawn.root,
                               state);
    }
    for (const SpawnSetting& setting :
         std::span{context.spawn_settings}.subspan(spawn.first_setting, spawn.setting_count)) {
        kind.params[setting.param].write(state, setting.value);
        world.spawn_settings.push_back({id, setting.param, setting.value});
    }
    if (!world.pools[spawn.kind].dormant)
        context.report.add(id, Event::spawn, body.box);
}

/// Runs on_spawn for the enemies from `first_id` up.
void run_spawn_hooks(TickContext& context, Id first_id) {
    for (std::size_t kind = 0; kind < context.world.pools.size(); ++kind) {
        KindPool& pool = context.world.pools[kind];
        const auto first = static_cast<std::size_t>(
            std::ranges::lower_bound(pool.metas, first_id, {}, &EnemyMeta::id) -
            pool.metas.begin());
        if (pool.dormant || first == pool.size() ||
            !context.level.catalog.kinds[kind].has(level::Hook::on_spawn))
            continue;
        run_hook_on_rest(context, level::Hook::on_spawn, {kind, first});
        // A body that its hook put in place has not travelled there.
        for (std::size_t index = first; index < pool.size(); ++index)
            pool.metas[index].note_start(pool.bodies[index]);
    }
}

} // namespace

void apply_map_settings(const level::KindInfo& kind, const level::Placement& enemy, Id id,
                        std::span<std::byte> state) {
    apply_settings(kind, enemy.settings, state);
    for (std::uint32_t index = 0; const level::ParamValue& setting : enemy.settings) {
        if (const level::ParamInfo* param = base::find_named(kind.params, setting.name);
            param != nullptr && !param->is_numeric())
            param->write(state, id << 8U | index);
        ++index;
    }
}

const level::ParamValue* setting_of_handle(const level::StageMap& stage, std::uint32_t handle) {
    const std::size_t enemy = (handle >> 8U) - 1;
    const std::size_t index = handle & 0xFFU;
    const bool exists =
        enemy < stage.enemies().size() && index < stage.enemies()[enemy].settings.size();
    return exists ? &stage.enemies()[enemy].settings[index] : nullptr;
}

void apply_settings(const level::KindInfo& kind, std::span<const level::ParamValue> settings,
                    std::span<std::byte> state) {
    for (const level::ParamValue& setting : settings)
        if (const level::ParamInfo* param = base::find_named(kind.params, setting.name);
            param != nullptr && param->accepts(setting.value))
            param->write(state, setting.value);
}

void reset_enemies(TickContext& context) {
    World& world = context.world;
    const level::Catalog& catalog = context.level.catalog;
    for (KindPool& pool : world.pools)
        pool.clear();
    world.spawn_settings.clear();
    world.kept_children.clear();
    world.controls.clear();
    world.published.clear();
    world.copies.clear();

    Id id = 0;
    for (const level::Placement& placement : context.level.stage.enemies()) {
        if (is_taken_for_good(world, ++id))
            continue;
        const std::size_t kind = catalog.index_of(placement.kind).value();
        const Body body = level::starting_body(placement, catalog.kinds[kind]);
        apply_map_settings(catalog.kinds[kind], placement, id,
                           add_enemy(context, kind, body, id, 0, id));
    }
    context.first_new_id = world.next_id = std::max(world.next_id, id + 1);
    context.population = enemy_count(world);
    run_spawn_hooks(context, 1);
}

void add_pending_spawns(TickContext& context) {
    for (int generation = 0; !context.spawns.empty(); ++generation) {
        if (const std::size_t kind = context.spawns.front().parent_kind;
            generation == most_generations_a_tick ||
            ++context.generations > 16 * most_generations_a_tick)
            throw FaultError{{context.level.catalog.kinds[kind].name, kind, level::Hook::on_spawn,
                              context.world.tick,
                              tr_later("spawned enemies that spawn more without end")}};
        const Id first_id = context.world.next_id;
        for (const PendingSpawn& spawn : context.spawns)
            if (spawn.is_copy || !is_met_by_kept_child(context, spawn))
                add_spawned(context, spawn);
        context.spawns.clear();
        context.dynamic_bodies.reset();
        context.spawn_settings.clear();
        run_spawn_hooks(context, first_id);
    }
}

} // namespace ledgehop::sim
