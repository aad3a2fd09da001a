#pragma once

#include "sim/api/hook_call.hpp"
#include "wasm/guest_memory.hpp"

namespace ledgehop::wasm {

/// Pages that the game has added to a module's memory, for answers that did not fit its room.
struct OverflowPages {
    std::uint64_t start = 0;
    std::uint64_t end = 0;
};

/// One call of a hook, as a module sees it. The module's room (see LhModule) holds copies of some
/// of the call's bodies, followed by the answers to the current body's queries. Every function may
/// throw GuestError.
class Exchange {
public:
    /// Takes as many bodies as fit, from `first` on. All the exchanges of a hook share one overflow
    /// area.
    Exchange(Machine& machine, const GuestModule& module, sim::HookCall& call, int first,
             OverflowPages& overflow);

    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] Address guest_call() const { return call_at_; }
    [[nodiscard]] sim::HookCall& call() const { return call_; }
    [[nodiscard]] GuestMemory memory() const { return GuestMemory{machine_}; }

    /// Call before a host function: copies the module's current body back to the game.
    void catch_up();
    /// The game's own copy of the current body, if `place` is the module's copy. Otherwise null.
    [[nodiscard]] LhBody* own_body_at(Address place) const;
    /// Copies all the bodies and their states back to the game.
    void finish();

    void burn(std::int32_t fuel);

    // These copy data into the module, where it lasts until the module goes on to another body.
    [[nodiscard]] Address put(std::span<const char> bytes, std::uint32_t align = 4);
    [[nodiscard]] Address put_text(const char* text);
    template <class Value>
    [[nodiscard]] Address put_value(const Value& value) {
        return put({reinterpret_cast<const char*>(&value), sizeof value});
    }

private:
    [[nodiscard]] std::span<char> own_bodies() const;
    [[nodiscard]] std::span<char> own_states() const;
    void make_room_for(std::size_t bytes);

    Machine& machine_;
    sim::HookCall& call_;
    OverflowPages& overflow_;
    int first_;
    int count_;
    int current_ = -1;
    Address call_at_ = 0;
    Address bodies_at_ = 0;
    Address states_at_ = 0;
    // The part of the room that is for answers, and how much of it is still free.
    std::uint64_t answers_at_ = 0;
    std::uint64_t free_at_ = 0;
    std::uint64_t room_end_ = 0;
};

} // namespace ledgehop::wasm
