// Keys, buttons and stick directions go by an id, in the settings file as in the code. An id never
// changes, and is never shown: `label_of` gives what people see.
#pragma once

#include <cstdint>
#include <string>

namespace ledgehop::ui {

/// Decides the labels of a pad's buttons. Button ids go by position, and are the same on all pads.
enum class PadStyle : std::uint8_t { xbox, playstation, nintendo };

/// The keys of a keyboard. A front end maps its own codes to these.
// clang-format off
enum class KeyCode : std::uint8_t {
    a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit_0, digit_9 = digit_0 + 9,
    escape, left_ctrl, left_shift, left_alt, left_super, right_ctrl, right_shift, right_alt,
    right_super, menu, left_bracket, right_bracket, semicolon, comma, period, apostrophe, slash,
    backslash, grave, equals, minus, space, enter, backspace, tab, page_up, page_down, end, home,
    insert, forward_delete, keypad_plus, keypad_minus, keypad_times, keypad_divide,
    left, right, up, down,
    keypad_0, keypad_9 = keypad_0 + 9,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12, f13, f14, f15, pause
};
// clang-format on

/// Empty for a number past the last key.
[[nodiscard]] std::string id_of_key(KeyCode key);

// Raw ids use a device's own numbers, for buttons and axes that no mapping names. Version 1.0.0
// saved only raw ids.
[[nodiscard]] std::string id_of_raw_button(int button);
[[nodiscard]] std::string id_of_raw_axis(int axis, int axis_count, bool positive);
[[nodiscard]] bool is_raw_id(const std::string& id);

} // namespace ledgehop::ui
