#include "sim/hook_call.hpp"

#include "sim/bounds.hpp"
#include "sim/edges.hpp"
#include "sim/fault.hpp"
#include "sim/host_api.hpp"

#include <ledgehop/detail/cast.hpp>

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
    const Rect bounds = context.level.stage.bounds();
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
    call.context = &context;
    call.terrain = &context.level.stage;
    call.first = first;
}

/// Turns what a hook did to its bodies into events, or into a failure. With many enemies each pass
/// over them counts, so this one also picks out those that the rest of the tick must look at.
void review_bodies(HookCall& call, Hook hook) {
    TickContext& context = *call.context;
    Herd& herd = context.world.herds[call.first.kind];
    const Body* const bodies = herd.bodies.data();
    Tag* const tags = herd.tags.data();
    const Rect map = context.level.stage.bounds();
    const Rect reach = context.world.player.motion().bounds();
    const std::size_t end = call.first.index + static_cast<std::size_t>(call.body_count);
    for (std::size_t index = call.first.index; index < end; ++index) {
        const Body& body = bodies[index];
        Tag& tag = tags[index];
        if (!is_valid(body))
            return call.fail(explain_invalid(body));
        if (tag.facing != body.facing) {
            tag.facing = body.facing;
            if (hook != Hook::on_spawn)
                context.report_event({call.first.kind, index}, Event::turn);
        }
        if (body.health <= 0)
            context.end({call.first.kind, index}, Event::defeat);
        if (hook == Hook::update && has_left(map, body.box))
            context.end({call.first.kind, index}, Event::fall);
        if (tag.stomped || may_meet({tag.start, body.box}, reach))
            context.near_player.push_back({call.first.kind, index});
    }
}

} // namespace

void HookCall::fail(std::string cause) {
    if (!failure)
        failure = std::move(cause);
}

std::optional<Slot> HookCall::slot() {
    if (current >= 0 && current < body_count)
        return Slot{first.kind, first.index + static_cast<std::size_t>(current)};
    fail("called the game outside its lh_next() loop");
    return std::nullopt;
}

Usage& HookCall::usage() {
    if (used.body != current)
        used = {.body = current};
    return used;
}

void HookCall::keep_query(QueryType type, Rect area, int answer) {
    // Asking for queries must not change the run, so this raises no fault of its own.
    if (current < 0 || current >= body_count || usage().queries >= most_queries_kept)
        return;
    ++usage().queries;
    const Slot asker{first.kind, first.index + static_cast<std::size_t>(current)};
    context->report.queries.push_back({context->tag(asker).id, type, area, answer});
}

void run_hook(TickContext& context, Hook hook, Slot first, std::size_t count, Id hit_by) {
    const LhPlayer player = player_for_plugins(context.world.player.body);
    HookCall call{};
    prepare(call, context, first, count);
    call.player = &player;
    call.hit_by = hit_by;

    context.rules.behaviours[first.kind](hook, call);

    if (!call.failure)
        review_bodies(call, hook);
    if (call.failure)
        throw FaultError{{call.kind().name, hook, context.world.tick, *call.failure}};
}

void strike(TickContext& context, Hook hook, Slot slot, Id by) {
    if (context.level.catalog.kinds[slot.kind].has(hook))
        run_hook(context, hook, slot, 1, by);
    else if (--context.body(slot).health <= 0)
        context.end(slot, Event::defeat);
}

} // namespace ledgehop::sim
