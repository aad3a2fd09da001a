#pragma once

#include "sim/api/hook_call.hpp"
#include "wasm/guest_memory.hpp"

namespace ledgehop::wasm {

/// Pages that the game has added to a module's memory, for answers that did not fit its room.
struct OverflowPages {
    std::uint64_t start = 0;
    std::uint64_t end = 0;
};

/// One call of a hook, as a module sees it. It has copies of some of the call's bodies in its room,
/// and after them the answers that the present body has been given. All of these throw GuestError.
class Exchange {
public:
    /// Takes as many bodies as fit, from `first` on. All the exchanges of a hook share the annex.
    Exchange(Machine& machine, const GuestModule& module, sim::HookCall& call, int first,
             OverflowPages& annex);

    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] Address guest_call() const { return call_at_; }
    [[nodiscard]] sim::HookCall& call() const { return call_; }
    [[nodiscard]] GuestMemory memory() const { return GuestMemory{machine_}; }

    /// Before a host function: lets the game see which body is the present one, and as it is now.
    void catch_up();
    /// The game's own copy of the present body, if that is what lies there.
    [[nodiscard]] LhBody* own_body_at(Address place) const;
    /// Takes the bodies and their states back.
    void finish();

    void burn(std::int32_t fuel);

    // These last until the module goes on to another body.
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
    OverflowPages& annex_;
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
