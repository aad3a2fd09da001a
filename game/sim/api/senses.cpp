// The host functions that tell an enemy about itself, other enemies and chance.
#include "base/messages.hpp"
#include "base/numbers.hpp"
#include "sim/api/hook_call.hpp"
#include "sim/api/host_api.hpp"
#include "sim/api/validation.hpp"

#include <ledgehop/detail/cast.hpp>

#include <utility>

namespace ledgehop::sim {
namespace {

template <Id Tag::*Field>
Id read_own(LhCall* raw) {
    HookCall& call = HookCall::of(raw);
    const std::optional<Slot> slot = call.slot();
    return slot ? call.context->tag(*slot).*Field : 0;
}

const LhEnemy* find_other(LhCall* raw, Id id) {
    return HookCall::of(raw).context->neighbours().find(id);
}

const LhEnemy* const* find_others_in(LhCall* raw, LhRect raw_area, std::uint32_t* count) {
    HookCall& call = HookCall::of(raw);
    *count = 0;
    if (!in_bounds(raw_area)) {
        call.fail(tr_later("looked for enemies beyond {} px", int{LH_MAX_COORDINATE}));
        return nullptr;
    }
    Neighbours& neighbours = call.context->neighbours();
    if (!std::exchange(call.usage().asked_for_neighbours, true))
        neighbours.release_answers();

    const Rect area = detail::from_c(raw_area);
    const auto found = neighbours.overlapping(area, read_own<&Tag::id>(raw));
    *count = static_cast<std::uint32_t>(found.size());
    call.record(QueryType::enemies_in, area, static_cast<int>(found.size()));
    return found.data();
}

std::uint32_t draw_random(LhCall* raw) {
    HookCall& call = HookCall::of(raw);
    const std::optional<Slot> slot = call.slot();
    return slot ? base::next_random(call.context->tag(*slot).random) : 0;
}

} // namespace

void offer_senses(LhHost& host) {
    host.id = read_own<&Tag::id>;
    host.parent = read_own<&Tag::parent>;
    host.enemy = find_other;
    host.enemies_in = find_others_in;
    host.random = draw_random;
    host.sine = base::sine;
}

} // namespace ledgehop::sim
