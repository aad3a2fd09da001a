#pragma once

#include "base/messages.hpp"
#include "sim/api/sized_struct.hpp"
#include "wasm/guest_structs.hpp"
#include "wasm/machine.hpp"

#include <algorithm>
#include <cstring>
#include <span>
#include <string>

namespace ledgehop::wasm {

/// A module has broken the rules. `cause` is a phrase that follows "it": "overflowed its stack".
class GuestError : public std::exception {
public:
    explicit GuestError(base::Message why) : cause{std::move(why)} {}

    base::Message cause;
};

/// The one way to a module's memory. Everything is checked, and copied, since the memory can move.
/// An address that is null, or a range that is not wholly inside the memory, is a GuestError.
class GuestMemory {
public:
    explicit GuestMemory(Machine& machine) : machine_{&machine} {}

    /// Valid until the module next runs or grows.
    [[nodiscard]] std::span<char> bytes(std::uint64_t place, std::uint64_t count) const {
        if (place == 0 || place + count > machine_->memory_size())
            throw GuestError{
                tr_later("gave the game a pointer that is null or outside its memory")};
        return {machine_->memory() + place, static_cast<std::size_t>(count)};
    }

    template <class Value>
    [[nodiscard]] Value read(std::uint64_t place) const {
        Value value;
        std::memcpy(&value, bytes(place, sizeof value).data(), sizeof value);
        return value;
    }

    template <class Value>
    void write(Address place, const Value& value) const {
        std::memcpy(bytes(place, sizeof value).data(), &value, sizeof value);
    }

    /// Reads a struct that starts with its size, as sim::read_sized does: the fields that an older
    /// SDK lacked are zero. If the size is too small for any SDK, the whole result is zero.
    template <class Sized>
    [[nodiscard]] Sized read_sized(std::uint64_t place) const {
        using sim::first_size;
        Sized ours{};
        const std::size_t size = std::min<std::size_t>(read<std::uint32_t>(place), sizeof ours);
        if (size >= first_size(&ours))
            std::memcpy(&ours, bytes(place, size).data(), size);
        return ours;
    }

    /// Reads a C string, up to one byte past LH_MAX_NOTE.
    [[nodiscard]] std::string text(Address place) const {
        std::string text;
        for (std::uint64_t at = place; text.size() <= LH_MAX_NOTE && read<char>(at) != 0; ++at)
            text += read<char>(at);
        return text;
    }

private:
    Machine* machine_;
};

} // namespace ledgehop::wasm
