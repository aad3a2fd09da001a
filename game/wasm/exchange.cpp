#include "wasm/exchange.hpp"

#include "wasm/limits.hpp"

#include <algorithm>

namespace ledgehop::wasm {
namespace {

/// The bodies and their states may take half of the room.
int bodies_that_fit(const GuestModule& module, const sim::HookCall& call) {
    return static_cast<int>(module.room_size / 2 / (sizeof(LhBody) + call.state_stride));
}

} // namespace

Exchange::Exchange(Machine& machine, const GuestModule& module, sim::HookCall& call, int first,
                   OverflowPages& overflow)
    : machine_{machine}, call_{call}, overflow_{overflow}, first_{first},
      count_{std::min(call.body_count - first, bodies_that_fit(module, call))},
      free_at_{module.room}, room_end_{std::uint64_t{module.room} + module.room_size} {
    bodies_at_ = put(own_bodies());
    states_at_ = put(own_states(), LH_MAX_STATE_ALIGN);
    const Address player = put_value(*call.player);
    call_at_ = put_value(GuestCall{sizeof(GuestCall), current_, count_, sizeof(LhBody),
                                   call.state_stride, call.tick, call.hit_by, call.stage,
                                   bodies_at_, states_at_, player, module.host});
    if (overflow.end > 0) {
        free_at_ = overflow.start;
        room_end_ = overflow.end;
    }
    answers_at_ = free_at_;
}

std::span<char> Exchange::own_bodies() const {
    return {reinterpret_cast<char*>(call_.own_bodies + first_),
            static_cast<std::size_t>(count_) * sizeof(LhBody)};
}

std::span<char> Exchange::own_states() const {
    const std::size_t stride = call_.state_stride;
    return {static_cast<char*>(call_.states) + static_cast<std::size_t>(first_) * stride,
            static_cast<std::size_t>(count_) * stride};
}

void Exchange::catch_up() {
    const auto asked = memory().read<std::int32_t>(call_at_ + offsetof(GuestCall, current));
    if (std::exchange(current_, asked) != asked)
        free_at_ = answers_at_;
    const bool is_in_loop = asked >= 0 && asked < count_;
    call_.current = is_in_loop ? first_ + asked : -1;
    if (!is_in_loop)
        return;
    const std::size_t offset = static_cast<std::size_t>(asked) * sizeof(LhBody);
    std::ranges::copy(memory().bytes(bodies_at_ + offset, sizeof(LhBody)),
                      own_bodies().subspan(offset).begin());
}

LhBody* Exchange::own_body_at(Address place) const {
    const bool is_own = call_.current >= 0 &&
                        place == bodies_at_ + static_cast<std::size_t>(current_) * sizeof(LhBody);
    return is_own ? lh_body(&call_) : nullptr;
}

void Exchange::finish() {
    std::ranges::copy(memory().bytes(bodies_at_, own_bodies().size()), own_bodies().begin());
    std::ranges::copy(memory().bytes(states_at_, own_states().size()), own_states().begin());
}

void Exchange::burn(std::int32_t fuel) {
    machine_.set_fuel(machine_.fuel() - fuel);
    if (machine_.fuel() < 0)
        throw Trap{""};
}

void Exchange::make_room_for(std::size_t bytes) {
    // The overflow area grows in place, unless the module has taken pages of its own since.
    if (overflow_.end != machine_.memory_size())
        overflow_.start = answers_at_ = free_at_ = machine_.memory_size();
    const std::uint64_t lacking = free_at_ + bytes - machine_.memory_size();
    if (!machine_.grow(static_cast<std::size_t>(lacking / page_bytes + 1)))
        throw GuestError{tr_later("asked for more answers at once than its memory can hold")};
    overflow_.end = room_end_ = machine_.memory_size();
}

Address Exchange::put(std::span<const char> bytes, std::uint32_t align) {
    call_.context->meter.add(bytes.size() / 8);
    free_at_ = (free_at_ + align - 1) / align * align;
    if (free_at_ + bytes.size() > room_end_)
        make_room_for(bytes.size());
    std::ranges::copy(bytes, memory().bytes(free_at_, bytes.size()).begin());
    return static_cast<Address>(std::exchange(free_at_, free_at_ + bytes.size()));
}

Address Exchange::put_text(const char* text) {
    return put({text, std::strlen(text) + 1}, 1);
}

} // namespace ledgehop::wasm
