#pragma once

#include "sim/world.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace ledgehop::sim {

/// 64-bit FNV-1a over values rather than memory, so it is the same on every machine.
class Hasher {
public:
    Hasher& add(std::int64_t number);
    /// The two zeros count as one.
    Hasher& add_real(double number);
    Hasher& add(std::string_view text);

    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    void add_byte(std::uint8_t byte) { value_ = (value_ ^ byte) * 0x100000001B3U; }

    std::uint64_t value_ = 0xCBF29CE484222325U;
};

/// Covers what a player could observe, and no plugin's private state: it stays the same when a
/// later release or a rebuilt plugin behaves the same.
[[nodiscard]] std::uint64_t observable_hash(const World& world, const Catalog& catalog);

/// Sixteen lower-case digits.
[[nodiscard]] std::string to_hex(std::uint64_t hash);

} // namespace ledgehop::sim
