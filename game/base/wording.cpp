#include "base/wording.hpp"

#include "base/utf8.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

namespace ledgehop::base {
namespace {

constexpr std::size_t longest_quote = 60;

} // namespace

std::size_t edits_between(std::string_view a, std::string_view b, Swap swap) {
    // Each row holds the edits from a prefix of `a` to each prefix of `b`.
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> two_above = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        two_above.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
            row[j] = std::min({replaced, above[j] + 1, row[j - 1] + 1});
            if (swap == Swap::one_edit && i > 1 && j > 1 && a[i - 1] == b[j - 2] &&
                a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], two_above[j - 2] + 1);
        }
    }
    return row.back();
}

std::string to_text(double number) {
    const bool plain = number == 0 || (std::abs(number) >= 1e-6 && std::abs(number) < 1e15);
    const auto format = plain ? std::chars_format::fixed : std::chars_format::general;
    std::array<char, 64> text{};
    // A value that came from a float would otherwise show the noise of its conversion.
    const bool from_float = plain && std::abs(number) < 1e7 && static_cast<float>(number) == number;
    const auto end = from_float
                         ? std::to_chars(text.data(), text.data() + text.size(),
                                         static_cast<float>(number), format)
                         : std::to_chars(text.data(), text.data() + text.size(), number, format);
    return {text.data(), end.ptr};
}

std::string_view cut_text(std::string_view text, std::size_t bytes) {
    if (text.size() <= bytes)
        return text;
    while (bytes > 0 && (static_cast<unsigned char>(text[bytes]) & 0xC0U) == 0x80U)
        --bytes;
    return text.substr(0, bytes);
}

std::string quote(std::string_view text) {
    std::string quoted = "'";
    for (const char letter : cut_text(text, longest_quote))
        quoted += static_cast<unsigned char>(letter) < ' ' || letter == '\x7f' ? '?' : letter;
    return quoted + (text.size() > longest_quote ? "...'" : "'");
}

bool is_control_character(char32_t character) {
    return character < U' ' || (character >= 0x7F && character <= 0x9F) || character == 0x61C ||
           character == 0x200E || character == 0x200F ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

std::string for_terminal(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const std::string_view before = text;
        char32_t character = take_character(text);
        const std::string_view bytes = before.substr(0, before.size() - text.size());
        // An 8-bit terminal takes a byte that is not UTF-8 for the character of that number.
        if (bytes.size() == 1)
            character = static_cast<unsigned char>(bytes.front());
        const bool is_layout = character == U'\t' || character == U'\n';
        shown += is_control_character(character) && !is_layout ? "?" : bytes;
    }
    return shown;
}

Message suggest_if_close(std::string_view word, const std::vector<std::string>& known) {
    word = cut_text(word, longest_quote);
    const auto distance = [&](const std::string& each) {
        return edits_between(word, each, Swap::one_edit);
    };
    const auto nearest = std::ranges::min_element(known, {}, distance);
    if (nearest == known.end() || distance(*nearest) > std::max(word.size(), nearest->size()) / 2)
        return {};
    return tr_later(" (did you mean {}?)", quote(*nearest));
}

Message suggest(std::string_view word, const std::vector<std::string>& known) {
    if (known.empty())
        return tr_later(" (there are none)");
    if (Message close = suggest_if_close(word, known); !close.empty())
        return close;

    return tr_later(" (known: {})", joined(known));
}

} // namespace ledgehop::base
