// The host functions for an enemy that is ground.
#include "base/messages.hpp"
#include "sim/api/hook_call.hpp"
#include "sim/api/host_api.hpp"
#include "sim/tick/solids.hpp"

namespace ledgehop::sim {
namespace {

std::optional<Slot> ground_slot(HookCall& call) {
    return call.has_declared(LH_SOLID | LH_PLATFORM, "solid",
                             tr_phrase("acted as a solid or a platform"))
               ? call.slot()
               : std::nullopt;
}

void switch_solid(LhCall* raw, bool on) {
    HookCall& call = HookCall::of(raw);
    if (const std::optional<Slot> slot = ground_slot(call))
        set_solid(*call.context, *slot, on);
}

bool tell_solid(LhCall* raw) {
    HookCall& call = HookCall::of(raw);
    const std::optional<Slot> slot = ground_slot(call);
    return slot && call.context->meta(*slot).solidity == Solidity::on;
}

bool tell_ridden(LhCall* raw) {
    HookCall& call = HookCall::of(raw);
    const std::optional<Slot> slot = ground_slot(call);
    return slot && is_ridden(*call.context, *slot);
}

template <std::uint8_t EnemyMeta::*Sides>
std::uint32_t tell_sides(LhCall* raw) {
    HookCall& call = HookCall::of(raw);
    const std::optional<Slot> slot = ground_slot(call);
    return slot ? call.context->meta(*slot).*Sides : 0;
}

void run_belt(LhCall* raw, float speed) {
    HookCall& call = HookCall::of(raw);
    if (ground_slot(call) && call.accepts(LhVec2{speed, 0}))
        call.belt_pixels = physics::pixels_in_tick(speed, call.context->world.tick);
}

} // namespace

void add_ground_calls(LhHost& host) {
    host.set_solid = switch_solid;
    host.solid_now = tell_solid;
    host.ridden = tell_ridden;
    host.pushed = tell_sides<&EnemyMeta::pushed>;
    host.bumped = tell_sides<&EnemyMeta::bumped>;
    host.carry_riders = run_belt;
}

} // namespace ledgehop::sim
