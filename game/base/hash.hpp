#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ledgehop::base {

/// 64-bit FNV-1a over values rather than memory, so it is the same on every machine.
class Hasher {
public:
    Hasher& add(std::int64_t number);
    /// 0.0 and -0.0 hash alike.
    Hasher& add_real(double number);
    Hasher& add(std::string_view text);

    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    void add_byte(std::uint8_t byte) { value_ = (value_ ^ byte) * 0x100000001B3U; }

    std::uint64_t value_ = 0xCBF29CE484222325U;
};

/// Sixteen lower-case digits.
[[nodiscard]] std::string to_hex(std::uint64_t hash);

/// Nothing unless the text is exactly 16 such digits.
[[nodiscard]] std::optional<std::uint64_t> from_hex(std::string_view text);

} // namespace ledgehop::base
