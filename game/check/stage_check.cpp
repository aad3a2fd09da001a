#include "check/stage_check.hpp"

#include "base/messages.hpp"
#include "host/worker/job.hpp"
#include "host/worker/recovery.hpp"
#include "host/worker/wire.hpp"
#include "physics/reachability.hpp"
#include "physics/terrain.hpp"
#include "sim/declined.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace ledgehop::check {
namespace {

enum class Drop : std::uint8_t { safe, onto_a_hazard, out_of_the_map };

/// Where a player falls who appears in that cell and presses nothing.
Drop drop_from(physics::Terrain terrain, const std::set<level::Cell>& solid_bodies,
               level::Cell cell) {
    for (; cell.row < terrain.rows(); ++cell.row) {
        if (terrain.has(cell, level::tiles::hazards))
            return Drop::onto_a_hazard;
        if (terrain.has(cell, level::tiles::springs | level::tiles::shaped) ||
            solid_bodies.contains(cell) ||
            terrain.has({cell.column, cell.row + 1}, level::tiles::ground))
            return Drop::safe;
    }
    return Drop::out_of_the_map;
}

void check_starts(const level::StageMap& stage, const sim::World& world,
                  std::vector<StageProblem>& problems) {
    const physics::Terrain terrain{stage};
    std::set<level::Cell> threatened;
    std::set<level::Cell> solid_bodies;
    sim::for_each_enemy(world, [&](sim::Slot slot) {
        if (const sim::EnemyView enemy = sim::view_of(world, slot);
            enemy.meta.solidity != sim::Solidity::off)
            level::for_each_cell(stage, enemy.body.box,
                                 [&](level::Cell cell) { solid_bodies.insert(cell); });
        if (const Body body = sim::view_of(world, slot).body; body.harmful)
            level::for_each_cell(stage, body.box, [&](level::Cell cell) {
                if (stage.has(cell, level::tile::player | level::tile::checkpoint) &&
                    body.box.overlaps(cell.standing(physics::player_hitbox)))
                    threatened.insert(cell);
            });
    });
    for (const level::Cell cell : stage.find(level::tile::player | level::tile::checkpoint)) {
        const bool is_start = stage.has(cell, level::tile::player);
        const base::Message name =
            is_start ? tr_later("the player's start") : tr_later("the checkpoint");
        if (terrain.is_solid(cell.box()))
            problems.push_back({cell, tr_later("{} is inside a wall", name), is_start});
        else if (const Drop drop = drop_from(terrain, solid_bodies, cell);
                 drop == Drop::onto_a_hazard)
            problems.push_back({cell, tr_later("{} is on or above a spike", name)});
        else if (drop == Drop::out_of_the_map)
            problems.push_back({cell, tr_later("{} is above a drop out of the map", name)});
        if (threatened.contains(cell))
            problems.push_back({cell, tr_later("{} touches an enemy", name)});
    }
}

void check_placements(const level::StageMap& stage, const level::Catalog& catalog,
                      const sim::World& world, std::vector<StageProblem>& problems) {
    const physics::Terrain terrain{stage};
    Id id = 0;
    for (const level::Placement& enemy : stage.enemies()) {
        const std::optional<sim::Slot> slot = sim::find_enemy(world, ++id);
        // A device may be set into a wall, and need only start in the open.
        const bool has_to_fit = slot && !catalog.kinds[slot->kind].is(LH_STURDY);
        if (terrain.has(enemy.cell, level::tiles::walls) ||
            (has_to_fit && terrain.is_solid(sim::view_of(world, *slot).body.box)))
            problems.push_back({enemy.cell, tr_later("the {} starts inside a wall", enemy.kind)});
        else if (terrain.has(enemy.cell, level::tiles::hazards))
            problems.push_back({enemy.cell, tr_later("the {} starts on a spike", enemy.kind)});
    }
}

/// A landing, or a fall out of the map, of one of the map's own enemies.
struct FallEvent {
    Id id = 0;
    Event event = Event::fall;
    int tick = 0;
};

/// The first seconds of a stage, run without the player.
struct UnplayedRun {
    sim::World start;
    std::optional<sim::World> end{};
    std::vector<FallEvent> events{};

    template <class Archive>
    void serialize(Archive& archive) {
        archive(start, end);
        host::flat(archive, events);
    }
};

/// The check needs five seconds, and then waits for the enemies that are falling at that moment.
bool is_check_over(const level::StageMap& stage, const sim::World& world,
                   std::vector<Id>& falling) {
    constexpr int least_ticks = 5 * sim::ticks_per_second;
    if (world.tick == least_ticks) {
        falling.resize(stage.enemies().size());
        std::iota(falling.begin(), falling.end(), 1);
    }
    std::erase_if(falling, [&](Id id) {
        const std::optional<sim::Slot> slot = sim::find_enemy(world, id);
        return !slot || sim::view_of(world, *slot).body.velocity.y <= 0;
    });
    return (world.tick >= least_ticks && falling.empty()) ||
           world.tick >= std::min(150 + 4 * stage.rows(), 1200);
}

UnplayedRun run_unplayed(const sim::Rules& rules, const std::vector<sim::Fault>& faults,
                         host::AfterTick also_observe) {
    const sim::Rules unplayed = host::without_player(rules);
    const level::StageMap& stage = unplayed.level->stage;
    sim::World world = host::start_world(unplayed, faults);
    UnplayedRun run{world};
    std::vector<Id> falling;
    const auto after_tick = [&](const sim::World& now, const sim::TickReport& report) {
        if (also_observe && !also_observe(now, report))
            also_observe = nullptr;
        if (!run.end) {
            for (const sim::BodyEvent& each : report.events)
                if (each.id != sim::player_id && each.id <= stage.enemies().size() &&
                    (each.event == Event::land || each.event == Event::fall))
                    run.events.push_back({each.id, each.event, now.tick});
            if (is_check_over(stage, now, falling))
                run.end = now;
        }
        return !run.end || also_observe;
    };
    host::run_ticks(world, unplayed, {{}, sim::longest_run_ticks, faults}, after_tick);
    if (!run.end)
        run.end = std::move(world);
    return run;
}

struct UnplayedRunJob {
    using Output = UnplayedRun;

    std::vector<sim::Fault> faults;

    void operator()(const sim::Rules& rules, const host::Post<Output>& post) const {
        post(run_unplayed(rules, faults, nullptr));
    }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(faults);
    }
};

/// Reports the enemies that fall out of the map without ever landing, or within two seconds.
void check_falls(const level::StageMap& stage, const std::vector<FallEvent>& events,
                 std::vector<StageProblem>& problems) {
    std::set<Id> settled;
    for (const FallEvent& each : events) {
        const level::Placement& enemy = stage.enemies()[each.id - 1];
        if (each.event == Event::fall &&
            (!settled.contains(each.id) || each.tick <= 2 * sim::ticks_per_second))
            problems.push_back(
                {enemy.cell, tr_later("the {} falls out of the map at once", enemy.kind)});
        settled.insert(each.id);
    }
}

void check_reach(const level::Level& level, std::vector<StageProblem>& problems) {
    const level::StageMap& stage = level.stage;
    const physics::Reachability reach{level};
    const auto is_walled_off = [&](level::Cell cell) { return reach.is_walled_off(cell); };
    const std::vector<level::Cell> goals = stage.find(level::tiles::goals);
    const bool can_be_won =
        !std::ranges::all_of(goals, is_walled_off) || level::has_guardian(stage, level.catalog);
    for (const level::Cell goal : goals)
        if (is_walled_off(goal))
            problems.push_back(
                {goal, tr_later("the goal is walled off from the start"), !can_be_won});
    for (const level::Cell coin : stage.find(level::tile::coin))
        if (is_walled_off(coin) && problems.size() < 10'000)
            problems.push_back({coin, tr_later("the coin is walled off from the start")});
}

std::vector<StageProblem> list_problems(const level::Level& level, const UnplayedRun& run,
                                        const std::vector<sim::Fault>& faults) {
    const level::StageMap& stage = level.stage;
    std::vector<StageProblem> problems;
    check_starts(stage, run.start, problems);
    check_placements(stage, level.catalog, run.start, problems);
    for (const sim::Fault& fault : faults)
        problems.push_back({std::nullopt, fault.describe(), true});
    for (const std::string& warning :
         sim::DeclinedSpawns{}.new_warnings(run.end.value(), level.catalog))
        problems.push_back({std::nullopt, base::Message::verbatim(warning)});
    check_falls(stage, run.events, problems);
    check_reach(level, problems);
    std::ranges::stable_sort(problems, {}, &StageProblem::cell);
    return problems;
}

} // namespace

std::vector<StageProblem> check_stage(const host::Game& game) {
    UnplayedRun run;
    const std::vector<sim::Fault> faults =
        host::retry_after_faults([&](const std::vector<sim::Fault>& known) {
            run = host::run_job(game, UnplayedRunJob{known});
        });
    return list_problems(*game.level, run, faults);
}

std::vector<StageProblem> check_stage(const sim::Rules& rules,
                                      const host::AfterTick& also_observe) {
    return list_problems(*rules.level, run_unplayed(rules, {}, also_observe), {});
}

} // namespace ledgehop::check
