// The wording that messages share.
#pragma once

#include "base/messages.hpp"

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ledgehop::base {

/// The shortest text that reads back as the same number, without an exponent where it is short.
[[nodiscard]] std::string to_text(double number);

/// `text` in quotes, cut short and with control characters made visible, for a message.
[[nodiscard]] std::string quote(std::string_view text);

/// Whether a terminal would obey the character instead of showing it: a control code, a line
/// separator, or a mark that changes the direction of text.
[[nodiscard]] bool is_control_character(char32_t character);

/// Replaces each control character, except tab and line feed, with a ?.
[[nodiscard]] std::string for_terminal(std::string_view text);

/// What it costs to swap two neighbouring letters.
enum class Swap : std::uint8_t { one_edit, two_edits };

/// How many letters must be added, dropped or changed to make one word of the other.
[[nodiscard]] std::size_t edits_between(std::string_view a, std::string_view b, Swap swap);

/// " (did you mean 'x'?)" if one of `known` is close to `word`, or else nothing.
[[nodiscard]] Message suggest_if_close(std::string_view word,
                                       const std::vector<std::string>& known);
/// Suggests a close word of `known`, or else lists all of `known`.
[[nodiscard]] Message suggest(std::string_view word, const std::vector<std::string>& known);

/// At most `bytes` of UTF-8 text, never ending within a character.
[[nodiscard]] std::string_view cut_text(std::string_view text, std::size_t bytes);

/// `spell(item)` for each item, with the separator between them.
template <class Items, class Spell = std::identity>
[[nodiscard]] std::string joined(const Items& items, std::string_view separator = ", ",
                                 Spell spell = {}) {
    std::string text;
    std::string_view between;
    for (const auto& item : items)
        text.append(std::exchange(between, separator)).append(std::invoke(spell, item));
    return text;
}

} // namespace ledgehop::base
