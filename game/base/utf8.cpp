#include "base/utf8.hpp"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <iterator>

namespace ledgehop::base {

char32_t take_character(std::string_view& text) {
    const char* next = text.data();
    const char* const longest = next + std::min<std::size_t>(text.size(), 4);
    // Nearly all of a map is ASCII, which needs no check.
    const bool is_valid =
        static_cast<unsigned char>(*next) < 0x80 || utf8::find_invalid(next, longest) != next;
    const char32_t character = is_valid ? utf8::unchecked::next(next) : replacement_character;
    text.remove_prefix(is_valid ? static_cast<std::size_t>(next - text.data()) : 1);
    return character;
}

void append_character(std::string& text, char32_t character) {
    utf8::unchecked::append(character, std::back_inserter(text));
}

bool is_utf8(std::string_view text) {
    return utf8::is_valid(text.begin(), text.end());
}

std::string valid_utf8(std::string_view text) {
    // utf8::replace_invalid joins some bad bytes into one, which would change the ids in saves.
    std::string valid;
    while (!text.empty())
        append_character(valid, take_character(text));
    return valid;
}

} // namespace ledgehop::base
