#include "base/utf8.hpp"

#include <array>
#include <bit>

namespace ledgehop::base {
namespace {

/// The least character that needs that many bytes.
constexpr std::array<char32_t, 5> least_of_length{0, 0, 0x80, 0x800, 0x10000};

} // namespace

char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    const std::string_view bytes = text.substr(0, length);
    text.remove_prefix(1);
    if (length == 0)
        return lead;
    if (length == 1 || length > 4 || bytes.size() < length)
        return replacement_character;

    char32_t character = lead & (0x7FU >> length);
    for (const char byte : bytes.substr(1)) {
        if ((static_cast<unsigned char>(byte) & 0xC0U) != 0x80U)
            return replacement_character;
        character = character << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < least_of_length.at(length) || character > 0x10FFFF || surrogate)
        return replacement_character;
    text.remove_prefix(length - 1);
    return character;
}

void append_character(std::string& text, char32_t character) {
    std::size_t length = 4;
    while (character < least_of_length.at(length))
        --length;
    const unsigned marker = length == 1 ? 0 : 0xF00U >> length;
    text += static_cast<char>(marker | character >> (6 * (length - 1)));
    while (--length > 0)
        text += static_cast<char>(0x80U | (character >> (6 * (length - 1)) & 0x3FU));
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        const std::size_t before = text.size();
        if (take_character(text) == replacement_character && text.size() == before - 1)
            return false;
    }
    return true;
}

std::string valid_utf8(std::string_view text) {
    std::string valid;
    while (!text.empty())
        append_character(valid, take_character(text));
    return valid;
}

} // namespace ledgehop::base
