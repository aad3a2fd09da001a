// The host functions through which an enemy moves another.
#include "base/messages.hpp"
#include "sim/api/hook_call.hpp"
#include "sim/api/host_api.hpp"
#include "sim/api/sized_struct.hpp"
#include "sim/tick/body_control.hpp"

#include <ledgehop/detail/cast.hpp>

#include <cstdlib>

namespace ledgehop::sim {
namespace {

/// The start of a request, if the caller may move that body.
std::optional<PendingMove> begin_move(HookCall& call, PendingMove::Type type, Id target) {
    TickContext& context = *call.context;
    const std::optional<Slot> own =
        call.spend_power(LH_MOVES_BODIES, "moves_bodies", tr_phrase("moved another body"));
    context.count_search_by_id();
    const std::optional<Slot> slot = own ? find_enemy(context.world, target) : std::nullopt;
    if (!own || !slot || !can_be_moved(context, *slot))
        return std::nullopt;
    // The work of carrying out the request, and of making room for a new control.
    const bool is_new = find_entry(context.world.controls, target) == nullptr;
    context.meter.add(256 + (is_new ? context.world.controls.size() / 8 : 0));
    return PendingMove{.target = target,
                       .type = type,
                       .by = context.meta(*own).id,
                       .order = context.body_moves.size(),
                       .slot = *slot};
}

bool ask_to_place_body(LhCall* raw, Id target, LhPoint center) {
    HookCall& call = HookCall::of(raw);
    std::optional<PendingMove> move = begin_move(call, PendingMove::Type::place, target);
    if (!call.accepts(center) || !move)
        return false;
    move->center = detail::from_c(center);
    if (!is_free_for(*call.context, target, call.context->meta(move->slot).start, *move->center))
        return false;
    call.context->body_moves.push_back(*move);
    return true;
}

bool ask_to_launch_body(LhCall* raw, Id target, LhVec2 velocity) {
    HookCall& call = HookCall::of(raw);
    std::optional<PendingMove> move = begin_move(call, PendingMove::Type::launch, target);
    if (!call.accepts(velocity) || !move)
        return false;
    move->velocity = detail::from_c(velocity);
    call.context->body_moves.push_back(*move);
    return true;
}

bool ask_to_hold_body(LhCall* raw, Id target, std::optional<LhPoint> center, const LhHold* theirs) {
    HookCall& call = HookCall::of(raw);
    const std::optional<LhHold> how = read_sized(theirs);
    if (!how)
        call.fail(tr_later("gave the game a struct whose size field is not sizeof({})", "LhHold"));
    std::optional<PendingMove> move = begin_move(call, PendingMove::Type::hold, target);
    if (!how || (center && !call.accepts(*center)) || !move)
        return false;
    move->how = {how->platform != 0, how->harmless != 0, how->tint};
    if (center) {
        move->center = detail::from_c(*center);
        // A pull costs the game about a step for each pixel.
        const Point way = *move->center - call.context->meta(move->slot).start.center();
        const Rect map = call.terrain.bounds();
        call.context->meter.add(std::min(std::abs(way.x), map.w) +
                                std::min(std::abs(way.y), map.h));
    }
    call.context->body_moves.push_back(*move);
    return true;
}

} // namespace

void add_body_calls(LhHost& host) {
    host.place = ask_to_place_body;
    host.launch = ask_to_launch_body;
    host.hold = [](LhCall* call, Id target, LhPoint center, const LhHold* how) {
        return ask_to_hold_body(call, target, center, how);
    };
    host.hold_still = [](LhCall* call, Id target, const LhHold* how) {
        return ask_to_hold_body(call, target, std::nullopt, how);
    };
}

} // namespace ledgehop::sim
