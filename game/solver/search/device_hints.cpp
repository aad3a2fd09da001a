#include "solver/search/device_hints.hpp"

#include "host/worker/tick_loop.hpp"
#include "sim/step.hpp"
#include "solver/search/culling.hpp"

namespace ledgehop::solver {
namespace {

constexpr int ticks_to_watch = 15 * sim::ticks_per_second;

void note_platform_cells(const sim::World& world, const level::StageMap& stage,
                         DeviceHints& hints) {
    sim::for_each_enemy(world, [&](sim::Slot slot) {
        if (const sim::EnemyView enemy = sim::view_of(world, slot);
            enemy.meta.solidity != sim::Solidity::off)
            level::for_each_cell(
                stage, {enemy.body.box.x, enemy.body.box.y - tile_size / 2, enemy.body.box.w, 1},
                [&](level::Cell cell) { hints.platforms.insert(cell); });
    });
}

/// Puts the player on a body, and tries each key that the body may read.
void try_body(const sim::Rules& rules, const sim::World& start, level::Cell cell, bool reads_keys,
              DeviceHints& hints) {
    constexpr int ticks_to_try = 2;
    constexpr std::array<Input, 4> all_keys{{{}, {.up = true}, {.down = true}, {.action = true}}};
    const sim::World local = culled_to(cell.box(), 0, start, *rules.level);
    sim::TickReport report;
    for (const Input keys : std::span{all_keys}.first(reads_keys ? all_keys.size() : 1)) {
        sim::World world = local;
        world.player().restart(physics::player_at(cell), sim::Hero::Status::playing);
        for (int tick = 0; tick < ticks_to_try; ++tick)
            sim::step(world, keys, rules, report);
        hints.powers = hints.powers.with(world.state.granted);
        const Rect box = world.player().body.box;
        if (const level::Cell exit = level::cell_of(box.center());
            rules.level->stage.contains(exit) &&
            !box.overlaps(cell.box().grown(tile_size, tile_size)))
            return static_cast<void>(hints.entrances.emplace(exit, cell));
    }
}

} // namespace

DeviceHints find_device_hints(const sim::Rules& rules, const sim::World& start,
                              Clock::time_point deadline) {
    const level::Level& level = *rules.level;
    DeviceHints hints{{}, {}, level::places_any(level.stage, level.catalog, LH_CHANGES_TILES)};
    for (const level::Placement& enemy : level.stage.enemies()) {
        const level::KindInfo& kind = level.catalog.at(enemy.kind);
        if (kind.is(LH_MOVES_PLAYER))
            hints.boosts.insert(enemy.cell);
        if (kind.is(LH_MOVES_PLAYER | LH_PICKUP) && !kind.is(LH_PRIZE) && Clock::now() < deadline)
            try_body(rules, start, enemy.cell, kind.is(LH_READS_KEYS), hints);
    }
    if (!level::places_any(level.stage, level.catalog, LH_SOLID | LH_PLATFORM))
        return hints;

    const auto after_tick = [&](const sim::World& now, const sim::TickReport& /*report*/) {
        if (now.tick % 4 == 0)
            note_platform_cells(now, level.stage, hints);
        return Clock::now() < deadline;
    };
    sim::World world = start;
    if (Clock::now() < deadline && after_tick(world, {}))
        host::run_ticks(world, host::without_player(rules), {{}, ticks_to_watch - 1}, after_tick);
    return hints;
}

} // namespace ledgehop::solver
