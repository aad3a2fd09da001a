#include "sim/api/hook_call.hpp"

#include "base/messages.hpp"
#include "physics/out_of_map.hpp"
#include "sim/api/host_api.hpp"
#include "sim/api/review_filter.hpp"
#include "sim/api/validation.hpp"
#include "sim/fault.hpp"

#include <ledgehop/detail/cast.hpp>

#include <bit>
#include <utility>

namespace ledgehop::sim {
namespace {

/// More would only clutter the overlay, and a runaway loop must not fill the memory.
constexpr int most_queries_kept = 64;

LhPlayer player_for_plugins(const Body& body) {
    return {sizeof(LhPlayer), detail::to_c(body.box), detail::to_c(body.velocity),
            static_cast<int>(body.facing), body.on_ground};
}

void prepare(HookCall& call, TickContext& context, Slot first, std::size_t count) {
    Herd& herd = context.world.herds[first.kind];
    const Rect bounds = context.terrain.bounds();
    call.size = sizeof(LhCall);
    call.current = -1;
    call.count = call.body_count = static_cast<int>(count);
    call.body_stride = sizeof(Body);
    call.state_stride = herd.state_size;
    call.tick = static_cast<std::uint32_t>(context.world.tick);
    call.stage = {bounds.w, bounds.h};
    call.bodies = &herd.bodies[first.index];
    call.states = herd.state(first.index).data();
    call.host = &host_api();
    call.first = first;
}

/// Turns what a hook did to a body into events, or into a failure.
void review_body(HookCall& call, level::Hook hook, Slot slot, Rect reach) {
    TickContext& context = *call.context;
    const Body& body = context.body(slot);
    if (std::optional<base::Message> flaw = find_flaw(std::bit_cast<LhBody>(body)))
        return call.fail(std::move(*flaw));

    Tag& tag = context.tag(slot);
    if (std::exchange(tag.facing, body.facing) != body.facing && hook != level::Hook::on_spawn)
        context.report_event(slot, Event::turn);
    if (body.health <= 0)
        context.end(slot, Event::defeat);
    if (hook == level::Hook::update && physics::has_left(context.terrain.bounds(), body.box))
        context.end(slot, Event::fall);
    if (tag.stomped || physics::SweptBox{tag.start, body.box}.bounds().overlaps(reach))
        context.near_player.push_back(slot);
}

void review_bodies(HookCall& call, level::Hook hook) {
    const Herd& herd = call.context->world.herds[call.first.kind];
    const Rect reach = call.context->world.player.motion().bounds();
    const ReviewFilter filter{call.terrain.bounds(), reach};
    const std::size_t end = call.first.index + static_cast<std::size_t>(call.body_count);
    for (std::size_t index = filter.next(herd, call.first.index, end); index < end && !call.failure;
         index = filter.next(herd, index + 1, end))
        review_body(call, hook, {call.first.kind, index}, reach);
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
    context->report.queries.push_back({context->tag(*asker).id, type, area, answer});
}

void run_hook(TickContext& context, level::Hook hook, Slot first, std::size_t count, Id hit_by) {
    const LhPlayer player = player_for_plugins(context.world.player.body);
    HookCall call{context};
    prepare(call, context, first, count);
    call.player = &player;
    call.hit_by = hit_by;

    context.rules.behaviours[first.kind](hook, call);

    if (!call.failure)
        review_bodies(call, hook);
    if (call.failure)
        throw FaultError{{call.kind().name, first.kind, hook, context.world.tick, *call.failure}};
}

void strike(TickContext& context, level::Hook hook, Slot slot, Id by) {
    if (context.level.catalog.kinds[slot.kind].has(hook))
        run_hook(context, hook, slot, 1, by);
    else if (--context.body(slot).health <= 0)
        context.end(slot, Event::defeat);
}

} // namespace ledgehop::sim
