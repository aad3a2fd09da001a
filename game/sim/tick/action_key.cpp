#include "sim/tick/action_key.hpp"

#include "sim/api/hook_call.hpp"

namespace ledgehop::sim {

void give_action_press(TickContext& context, Id offerer) {
    World& world = context.world;
    if (!context.report.input.action)
        world.action_taker = 0;
    if (!context.report.input.action || context.last_keys.action || world.action_taker != 0)
        return;
    const std::optional<Slot> slot = find_enemy(world, offerer);
    if (!slot || world.pools[slot->kind].dormant || context.meta(*slot).gone)
        return;
    world.action_taker = offerer;
    run_hook(context, level::Hook::on_action, *slot);
}

} // namespace ledgehop::sim
