#include "sim/step.hpp"

#include "physics/out_of_map.hpp"
#include "sim/contacts.hpp"
#include "sim/enemies.hpp"
#include "sim/spawning.hpp"

namespace ledgehop::sim {
namespace {

void remember_starts(World& world) {
    world.player.start = world.player.body.box;
    for (Herd& herd : world.herds) {
        for (std::size_t index = 0; index < herd.size(); ++index) {
            herd.tags[index].start = herd.bodies[index].box;
            herd.tags[index].was_hit = false;
        }
    }
}

/// What happens meanwhile is not logged: the report only lends its memory, and is left clear.
void place_enemies(World& world, const Rules& rules, TickReport& report) {
    TickContext context{world, rules, report};
    reset_enemies(context);
    settle_enemies(context);
    report.clear();
}

/// Counts down the pause after a death, and brings everyone back once it is over. Returns whether
/// this tick is a still one.
bool pause_after_death(World& world, Input input, const Rules& rules, TickReport& report) {
    if (!world.death_pause)
        return false;
    if (*world.death_pause > 0) {
        --*world.death_pause;
        world.player.jump_held = input.jump;
        return true;
    }
    const bool jump_held = world.player.jump_held;
    world.player = physics::player_at(world.respawn);
    world.player.jump_held = jump_held;
    world.death_pause.reset();
    place_enemies(world, rules, report);
    return false;
}

void update_player(TickContext& context, Input input) {
    physics::PlayerState& player = context.world.player;
    TickReport& report = context.report;
    const physics::PlayerMove done =
        physics::move_player(player, input, context.terrain, context.level.tuning.player);
    if (done.turned)
        report.add(player_id, Event::turn, player.start);
    if (done.jumped)
        report.add(player_id, Event::jump, player.start);
    if (done.nudged)
        report.add(player_id, Event::nudge, player.body.box);
    report.add(player_id, done.move, player.body.box);
}

void lose_life(TickContext& context, Event cause) {
    World& world = context.world;
    context.report.add(player_id, cause, world.player.body.box);
    for_each_enemy(world, [&](Slot slot) {
        if (context.tag(slot).parent != 0)
            context.report_event(slot, Event::reset);
    });
    ++world.deaths;
    world.death_pause = death_pause_ticks;
    if (!context.level.assists.endless_lives && --world.lives == 0)
        world.outcome = Outcome::game_over;
}

void decide_outcome(TickContext& context) {
    const Rect player = context.world.player.body.box;
    if (context.stage_cleared) {
        context.world.outcome = Outcome::cleared;
        context.report.add(player_id, Event::goal, player);
    } else if (context.player_hurt && !context.level.assists.invincible) {
        lose_life(context, Event::hurt);
    } else if (physics::has_fallen(context.terrain.bounds(), player)) {
        lose_life(context, Event::fall);
    }
}

} // namespace

void populate(World& world, const Rules& rules) {
    TickReport unlogged;
    place_enemies(world, rules, unlogged);
}

void step(World& world, Input input, const Rules& rules, TickReport& report) {
    report.clear();
    if (world.outcome != Outcome::playing)
        return;
    ++world.tick;
    report.active = !pause_after_death(world, input, rules, report);
    report.input = input;
    remember_starts(world);
    if (!report.active)
        return;

    const bool has_player = rules.level->stage.start().has_value();
    TickContext context{world, rules, report};
    if (has_player)
        update_player(context, input);
    update_enemies(context);
    deliver_hits(context);
    meet_enemies(context);
    meet_stage(context);
    settle_enemies(context);
    if (has_player)
        decide_outcome(context);
}

} // namespace ledgehop::sim
