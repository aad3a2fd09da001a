#include "check/stage_check.hpp"

#include "base/messages.hpp"
#include "host/worker/batch.hpp"
#include "host/worker/wire.hpp"
#include "physics/reachability.hpp"
#include "physics/terrain.hpp"
#include "sim/declined.hpp"
#include "sim/step.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace ledgehop::check {
namespace {

enum class Drop : std::uint8_t { safe, onto_a_hazard, out_of_the_map };

/// Of a player who appears in that cell and presses nothing. `decks` have bodies to stand on.
Drop drop_from(physics::Terrain terrain, const std::set<level::Cell>& decks, level::Cell cell) {
    for (; cell.row < terrain.rows(); ++cell.row) {
        if (terrain.has(cell, level::tiles::hazards))
            return Drop::onto_a_hazard;
        if (terrain.has(cell, level::tiles::springs | level::tiles::shaped) ||
            decks.contains(cell) || terrain.has({cell.column, cell.row + 1}, level::tiles::ground))
            return Drop::safe;
    }
    return Drop::out_of_the_map;
}

void review_starts(const level::StageMap& stage, const sim::World& world,
                   std::vector<StageProblem>& remarks) {
    const physics::Terrain terrain{stage};
    std::set<level::Cell> threatened;
    std::set<level::Cell> decks;
    sim::for_each_enemy(world, [&](sim::Slot slot) {
        if (const sim::EnemyView enemy = sim::view_of(world, slot);
            enemy.meta.solidity != sim::Solidity::off)
            level::for_each_cell(stage, enemy.body.box,
                                 [&](level::Cell cell) { decks.insert(cell); });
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
            remarks.push_back({cell, tr_later("{} is inside a wall", name), is_start});
        else if (const Drop drop = drop_from(terrain, decks, cell); drop == Drop::onto_a_hazard)
            remarks.push_back({cell, tr_later("{} is on or above a spike", name)});
        else if (drop == Drop::out_of_the_map)
            remarks.push_back({cell, tr_later("{} is above a drop out of the map", name)});
        if (threatened.contains(cell))
            remarks.push_back({cell, tr_later("{} touches an enemy", name)});
    }
}

void review_placements(const level::StageMap& stage, const level::Catalog& catalog,
                       const sim::World& world, std::vector<StageProblem>& remarks) {
    const physics::Terrain terrain{stage};
    Id id = 0;
    for (const level::Placement& enemy : stage.enemies()) {
        const std::optional<sim::Slot> slot = sim::find_enemy(world, ++id);
        // A device may be set into a wall, and need only start in the open.
        const bool has_to_fit = slot && !catalog.kinds[slot->kind].is(LH_STURDY);
        if (terrain.has(enemy.cell, level::tiles::walls) ||
            (has_to_fit && terrain.is_solid(sim::view_of(world, *slot).body.box)))
            remarks.push_back({enemy.cell, tr_later("the {} starts inside a wall", enemy.kind)});
        else if (terrain.has(enemy.cell, level::tiles::hazards))
            remarks.push_back({enemy.cell, tr_later("the {} starts on a spike", enemy.kind)});
    }
}

struct Happening {
    Id id = 0;
    Event event = Event::fall;
    int tick = 0;
};

/// Notes the landings and falls of the map's own enemies.
struct FallObserver {
    void operator()(const level::Level& level, const sim::World& world,
                    const sim::TickReport& report, std::string& out) const {
        for (const sim::BodyEvent& each : report.events)
            if (each.id != sim::player_id && each.id <= level.stage.enemies().size() &&
                (each.event == Event::land || each.event == Event::fall))
                out += host::bytes_of(Happening{each.id, each.event, world.tick});
    }

    template <class Archive>
    void serialize(Archive& /*archive*/) {}
};

/// Ends a run after five seconds; or later, when the enemies that were falling then have stopped.
struct FallsAreOver {
    std::vector<Id> falling{};

    bool operator()(const level::Level& level, const sim::World& world) {
        constexpr int least_ticks = 5 * sim::ticks_per_second;
        if (world.tick == least_ticks) {
            falling.resize(level.stage.enemies().size());
            std::iota(falling.begin(), falling.end(), 1);
        }
        std::erase_if(falling, [&](Id id) {
            const std::optional<sim::Slot> slot = sim::find_enemy(world, id);
            return !slot || sim::view_of(world, *slot).body.velocity.y <= 0;
        });
        return world.tick >= least_ticks && falling.empty();
    }

    template <class Archive>
    void serialize(Archive& /*archive*/) {}
};

int ticks_to_watch(const level::StageMap& stage) {
    return std::min(150 + 4 * stage.rows(), 1200);
}

/// What came of running the stage without its player.
struct Rehearsal {
    sim::World start;
    sim::World end;
    std::vector<Happening> happenings{};
    std::vector<sim::Fault> faults{};
};

/// Without ever landing, or within two seconds.
void review_falls(const level::StageMap& stage, const std::vector<Happening>& happenings,
                  std::vector<StageProblem>& remarks) {
    std::set<Id> settled;
    for (const Happening& each : happenings) {
        const level::Placement& enemy = stage.enemies()[each.id - 1];
        if (each.event == Event::fall &&
            (!settled.contains(each.id) || each.tick <= 2 * sim::ticks_per_second))
            remarks.push_back(
                {enemy.cell, tr_later("the {} falls out of the map at once", enemy.kind)});
        settled.insert(each.id);
    }
}

void review_reach(const level::Level& level, std::vector<StageProblem>& remarks) {
    const level::StageMap& stage = level.stage;
    const physics::Reachability reach{level};
    const auto is_walled_off = [&](level::Cell cell) { return reach.is_walled_off(cell); };
    const std::vector<level::Cell> goals = stage.find(level::tiles::goals);
    const bool can_be_won =
        !std::ranges::all_of(goals, is_walled_off) || level::has_guardian(stage, level.catalog);
    for (const level::Cell goal : goals)
        if (is_walled_off(goal))
            remarks.push_back(
                {goal, tr_later("the goal is walled off from the start"), !can_be_won});
    for (const level::Cell coin : stage.find(level::tile::coin))
        if (is_walled_off(coin) && remarks.size() < 10'000)
            remarks.push_back({coin, tr_later("the coin is walled off from the start")});
}

std::vector<StageProblem> review(const level::Level& level, const Rehearsal& rehearsal) {
    const level::StageMap& stage = level.stage;
    std::vector<StageProblem> remarks;
    review_starts(stage, rehearsal.start, remarks);
    review_placements(stage, level.catalog, rehearsal.start, remarks);
    for (const sim::Fault& fault : rehearsal.faults)
        remarks.push_back({std::nullopt, fault.describe(), true});
    for (const std::string& warning :
         sim::DeclinedSpawns{}.new_warnings(rehearsal.end, level.catalog))
        remarks.push_back({std::nullopt, base::Message::verbatim(warning)});
    review_falls(stage, rehearsal.happenings, remarks);
    review_reach(level, remarks);
    std::ranges::stable_sort(remarks, {}, &StageProblem::cell);
    return remarks;
}

} // namespace

std::shared_ptr<const level::Level> without_player(level::Level level) {
    level.stage.remove_player();
    return std::make_shared<const level::Level>(std::move(level));
}

std::vector<StageProblem> check_stage(const host::Game& game) {
    host::Game unplayed = game;
    unplayed.level = without_player(*game.level);
    Rehearsal rehearsal{host::run_batch(unplayed, {}, 0).world, {}};
    const host::Tap tap = host::tap_values(FallObserver{}, rehearsal.happenings);
    host::BatchResult result = host::run_batch(unplayed, {}, ticks_to_watch(game.level->stage),
                                               {&tap, 1}, {.has_seen_enough = FallsAreOver{}});
    rehearsal.end = std::move(result.world);
    rehearsal.faults = std::move(result.faults);
    return review(*game.level, rehearsal);
}

std::vector<StageProblem> check_stage(const sim::Rules& rules) {
    const sim::Rules unplayed{without_player(*rules.level), rules.behaviours};
    const level::Level& level = *unplayed.level;
    sim::World world = sim::empty_world(level);
    sim::populate(world, unplayed);
    Rehearsal rehearsal{world, {}};
    std::string seen;
    sim::TickReport report;
    for (FallsAreOver has_seen_enough; world.tick < ticks_to_watch(level.stage) &&
                                       world.outcome == sim::Outcome::playing &&
                                       !has_seen_enough(level, world);) {
        sim::step(world, {}, unplayed, report);
        FallObserver{}(level, world, report, seen);
    }
    host::append_flat(rehearsal.happenings, seen);
    rehearsal.end = std::move(world);
    return review(*rules.level, rehearsal);
}

} // namespace ledgehop::check
