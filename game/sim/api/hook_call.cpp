#include "sim/api/hook_call.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "level/names.hpp"
#include "physics/out_of_map.hpp"
#include "sim/api/host_api.hpp"
#include "sim/api/validation.hpp"
#include "sim/fault.hpp"
#include "sim/tick/player_choice.hpp"
#include "sim/tick/solids.hpp"

#include <ledgehop/detail/cast.hpp>

#include <bit>
#include <utility>

namespace ledgehop::sim {
namespace {

/// More would only clutter the overlay, and a runaway loop must not fill the memory.
constexpr int most_queries_kept = 64;

void prepare(HookCall& call, TickContext& context, Slot first, std::size_t count) {
    KindPool& pool = context.world.pools[first.kind];
    const Rect bounds = context.terrain.bounds();
    call.size = sizeof(LhCall);
    call.current = -1;
    call.count = call.body_count = static_cast<int>(count);
    call.body_stride = sizeof(Body);
    call.state_stride = pool.state_size;
    call.tick = static_cast<std::uint32_t>(context.world.tick);
    call.stage = {bounds.w, bounds.h};
    call.bodies = call.own_bodies = &pool.bodies[first.index];
    call.own_metas = &pool.metas[first.index];
    call.states = pool.state(first.index).data();
    call.host = &host_api();
    call.first = first;
}

/// Turns what a hook did to a body into events, or into a failure.
void check_body(HookCall& call, level::Hook hook, Slot slot, Rect reach) {
    TickContext& context = *call.context;
    const Body& body = context.body(slot);
    if (std::optional<base::Message> flaw = find_flaw(std::bit_cast<LhBody>(body)))
        return call.fail(std::move(*flaw));

    EnemyMeta& meta = context.meta(slot);
    if (std::exchange(meta.facing, body.facing) != body.facing && hook != level::Hook::on_spawn)
        context.report_event(slot, Event::turn);
    if (body.health <= 0)
        context.end(slot, Event::defeat);
    if (hook == level::Hook::update && physics::has_left(context.terrain.bounds(), body.box))
        context.end(slot, Event::fall);
    if (meta.stomped != 0 || physics::SweptBox{meta.start, body.box}.bounds().overlaps(reach))
        context.near_player.push_back(slot);
}

void check_bodies(HookCall& call, level::Hook hook) {
    const KindPool& pool = call.context->world.pools[call.first.kind];
    const Rect reach = call.context->players_reach();
    const FastBodyCheck& fast_check = call.context->fast_check;
    const std::size_t end = call.first.index + static_cast<std::size_t>(call.body_count);
    for (std::size_t index = fast_check.next(pool, call.first.index, end, reach);
         index < end && !call.failure; index = fast_check.next(pool, index + 1, end, reach))
        check_body(call, hook, {call.first.kind, index}, reach);
}

void settle_solid_on_fuel(HookCall& call, level::Hook hook) {
    TickContext& context = *call.context;
    const std::int64_t allowed = context.steps_left = context.fuel.left() * steps_per_fuel;
    try {
        settle_solid(context, call.first, call.belt_pixels);
    } catch (const physics::OutOfWork&) {
        // The steps that were taken now spend the tick's fuel, which is a fault.
    }
    const std::int64_t taken = allowed - std::exchange(context.steps_left, unlimited_steps);
    context.fuel.burn(call.first.kind, hook, fuel_for_steps(taken));
}

void fault_if_fuel_is_spent(const TickContext& context) {
    if (!context.fuel.is_spent())
        return;
    const TickFuel::KindFuel& largest = context.fuel.largest_user();
    throw FaultError{{context.level.catalog.kinds[largest.kind].name, largest.kind, largest.hook,
                      context.world.tick,
                      tr_later("used the most fuel in a tick in which the modules ran out of it")}};
}

void call_plugin(TickContext& context, level::Hook hook, Slot first, std::size_t count,
                 PendingHit hit, PlayerIndex index) {
    const LhPlayer player = player_for_plugins(context, index);
    HookCall call{context};
    prepare(call, context, first, count);
    call.player = &player;
    call.player_index = index;
    call.hook = hook;
    call.hit_by = hit.by;
    call.hit_reason = hit.reason;
    const bool is_ground = call.kind().can_be_ground();
    if (is_ground)
        call.terrain = context.terrain.seen_by(context.meta(first).id);

    context.rules.behaviours[first.kind](hook, call);

    if (!call.failure)
        check_bodies(call, hook);
    if (call.failure)
        throw FaultError{{call.kind().name, first.kind, hook, context.world.tick, *call.failure}};
    if (!is_ground)
        context.dynamic_bodies.reset();
    else if (!call.uses_fuel)
        settle_solid(context, first, call.belt_pixels);
    else if (!context.fuel.is_spent())
        settle_solid_on_fuel(call, hook);
    fault_if_fuel_is_spent(context);
}

} // namespace

void HookCall::fail(base::Message cause) {
    if (!failure)
        failure = std::move(cause);
}

std::optional<Slot> HookCall::current_slot() const {
    if (current < 0 || current >= body_count)
        return std::nullopt;
    return Slot{first.kind, first.index + static_cast<std::size_t>(current)};
}

std::optional<Slot> HookCall::slot() {
    const std::optional<Slot> found = current_slot();
    if (!found)
        fail(tr_later("called the game outside its lh_next() loop"));
    return found;
}

std::optional<Slot> HookCall::spend_effect() {
    if (failure)
        return std::nullopt;
    if (++usage().effects <= LH_MAX_EFFECTS)
        return slot();
    fail(tr_later("asked for more than {} hits, sounds, notes, shapes and other effects at once",
                  int{LH_MAX_EFFECTS}));
    return std::nullopt;
}

bool HookCall::has_declared(std::uint32_t traits, const char* trait_name, base::Phrase action) {
    if (!kind().is(traits))
        fail(tr_later("{} without declaring it; add .{} = true to its kind",
                      base::Message{action.english, {}}, trait_name));
    return kind().is(traits);
}

std::optional<Slot> HookCall::spend_power(std::uint32_t traits, const char* trait_name,
                                          base::Phrase action) {
    return has_declared(traits, trait_name, action) ? spend_effect() : std::nullopt;
}

bool HookCall::accepts(LhPoint place) {
    return accepts(LhRect{place.x, place.y, 0, 0});
}

bool HookCall::accepts(LhRect area) {
    if (!in_bounds(area))
        fail(tr_later("gave the game a place beyond {} px", int{LH_MAX_COORDINATE}));
    return in_bounds(area);
}

bool HookCall::accepts(LhVec2 velocity) {
    if (!at_most(velocity, LH_MAX_SPEED))
        fail(tr_later("gave the game a speed that is not a number from {} to {}", -LH_MAX_SPEED,
                      int{LH_MAX_SPEED}));
    return at_most(velocity, LH_MAX_SPEED);
}

bool HookCall::accepts(const char* what, int value, int least, int most) {
    if (!within(value, least, most))
        fail(tr_later("gave {} as its {}; use a number from {} to {}", value, what, least, most));
    return within(value, least, most);
}

bool HookCall::accepts_real(const char* what, double value, int least, int most) {
    const bool is_within = value >= least && value <= most;
    if (!is_within)
        fail(tr_later("gave {} as its {}; use a number from {} to {}",
                      std::isnan(value) ? "NaN" : spell_watched(value), what, least, most));
    return is_within;
}

bool HookCall::accepts_name(const char* what, std::string_view name) {
    if (!level::is_valid_name(name))
        fail(tr_later("gave {} as its {}, but {}", base::quote(name), what, level::name_rule));
    return level::is_valid_name(name);
}

std::optional<std::size_t> HookCall::choose(const char* what, std::string_view name,
                                            std::span<const std::string_view> choices) {
    if (const auto found = std::ranges::find(choices, name); found != choices.end())
        return found - choices.begin();
    fail(tr_later("gave {} as its {}; use one of {}", base::quote(name), what,
                  base::joined(choices, ", ")));
    return std::nullopt;
}

Neighbours& HookCall::neighbours() {
    if (!std::exchange(usage().asked_for_neighbours, true))
        context->neighbours().release_answers();
    return context->neighbours();
}

Usage& HookCall::usage() {
    if (used.body != current)
        used = {.body = current};
    return used;
}

void HookCall::keep_query(QueryType type, Rect area, int answer) {
    // Asking for queries must not change the run, so this raises no fault of its own.
    const std::optional<Slot> asker = current_slot();
    if (!asker || usage().queries >= most_queries_kept)
        return;
    ++usage().queries;
    context->report.queries.push_back({context->meta(*asker).id, type, area, answer});
}

LhPlayer player_for_plugins(const TickContext& context, PlayerIndex index) {
    const Hero& hero = context.world.players[index];
    const Body& body = hero.body;
    return {sizeof(LhPlayer),
            detail::to_c(body.box),
            detail::to_c(body.velocity),
            static_cast<int>(body.facing),
            body.on_ground,
            body.health,
            hero.on,
            coins_in_hand(context.world),
            hero.held_by,
            index + 1,
            static_cast<int>(context.turns.size()),
            index == context.world.leader};
}

void run_hook(TickContext& context, level::Hook hook, Slot first, std::size_t count,
              const HookCause& cause) {
    if (cause.player || context.turns.size() == 1)
        return call_plugin(context, hook, first, count, cause.hit,
                           cause.player.value_or(context.world.leader));
    // A call has one player, so it takes as many bodies in a row as see the same one.
    const std::size_t end = first.index + count;
    PlayerIndex player = choose_player(context, first);
    for (Slot next{first.kind, first.index + 1}; next.index < end; ++next.index)
        if (const PlayerIndex seen = choose_player(context, next); seen != player) {
            call_plugin(context, hook, first, next.index - first.index, cause.hit, player);
            first = next;
            player = seen;
        }
    call_plugin(context, hook, first, end - first.index, cause.hit, player);
}

void run_hook_on_rest(TickContext& context, level::Hook hook, Slot first) {
    const std::size_t end = context.world.pools[first.kind].size();
    const std::size_t at_once = context.kind(first).can_be_ground() ? 1 : end - first.index;
    for (; first.index < end; first.index += at_once)
        run_hook(context, hook, first, at_once);
}

void strike(TickContext& context, level::Hook hook, Slot slot, const HookCause& cause) {
    if (context.level.catalog.kinds[slot.kind].has(hook))
        run_hook(context, hook, slot, 1, cause);
    else if (--context.body(slot).health <= 0)
        context.end(slot, Event::defeat);
}

} // namespace ledgehop::sim
