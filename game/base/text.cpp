#include "base/text.hpp"

#include "base/utf8.hpp"

#include <fast_float/fast_float.h>

#include <charconv>
#include <cmath>

namespace ledgehop::base {
namespace {

template <class Number>
std::optional<Number> parse_all(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    Number number{};
    const char* end = text.data() + text.size();
    const auto result = [&] {
        if constexpr (std::is_integral_v<Number>)
            return std::from_chars(text.data(), end, number);
        else // Emscripten's standard library reads only whole numbers.
            return fast_float::from_chars(text.data(), end, number);
    }();
    return result.ec == std::errc{} && result.ptr == end ? std::optional{number} : std::nullopt;
}

/// Zero-width spaces and joiners, which come along when text is pasted from a web page.
bool is_invisible(char32_t character) {
    return (character >= 0x200B && character <= 0x200F) || character == 0xFEFF;
}

} // namespace

char32_t to_plain(char32_t character) {
    if (character >= 0xFF01 && character <= 0xFF5E)
        return character - 0xFF01 + U'!';
    if (character == 0x2212)
        return U'-';
    return character == 0xA0 || character == 0x3000 ? U' ' : character;
}

std::string normalize(std::string_view text) {
    std::string plain;
    bool space_due = false;
    while (!text.empty()) {
        const char32_t character = to_plain(take_character(text));
        if (character == U' ' || character == U'\t' || character == U'\n') {
            space_due = !plain.empty();
        } else if (!is_invisible(character)) {
            if (space_due)
                plain += ' ';
            space_due = false;
            const bool upper = character >= U'A' && character <= U'Z';
            append_character(plain, upper ? character - U'A' + U'a' : character);
        }
    }
    return plain;
}

std::string_view take_until(std::string_view& text, char separator) {
    const std::size_t end = text.find(separator);
    const std::string_view taken = text.substr(0, end);
    text.remove_prefix(end == std::string_view::npos ? text.size() : end + 1);
    return taken;
}

std::optional<double> parse_number(std::string_view text) {
    const std::optional<double> number = parse_all<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<std::int64_t> parse_whole(std::string_view text) {
    return parse_all<std::int64_t>(text);
}

} // namespace ledgehop::base
