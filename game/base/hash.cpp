#include "base/hash.hpp"

#include <bit>
#include <charconv>

namespace ledgehop::base {

Hasher& Hasher::add(std::int64_t number) {
    for (unsigned shift = 0; shift < 64; shift += 8)
        add_byte(static_cast<std::uint8_t>(static_cast<std::uint64_t>(number) >> shift));
    return *this;
}

Hasher& Hasher::add_real(double number) {
    return add(number == 0 ? 0 : std::bit_cast<std::int64_t>(number));
}

Hasher& Hasher::add(std::string_view text) {
    add(static_cast<std::int64_t>(text.size()));
    for (const char letter : text)
        add_byte(static_cast<std::uint8_t>(letter));
    return *this;
}

std::string to_hex(std::uint64_t hash) {
    std::string digits(16, '0');
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, hash >>= 4U)
        *digit = std::string_view{"0123456789abcdef"}[hash & 0xFU];
    return digits;
}

std::optional<std::uint64_t> from_hex(std::string_view text) {
    std::uint64_t hash = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 16 || std::from_chars(text.data(), end, hash, 16).ptr != end)
        return std::nullopt;
    return hash;
}

} // namespace ledgehop::base
