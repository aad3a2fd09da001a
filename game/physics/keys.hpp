// The table of keys. Replays, the log, the settings, the controls and their menu all go by it.
#pragma once

#include "base/messages.hpp"

#include <ledgehop/input.hpp>

#include <array>
#include <string_view>
#include <vector>

namespace ledgehop::physics {

struct KeyInfo {
    /// The ids of controls. Those left over are empty.
    using Defaults = std::array<std::string_view, 2>;

    std::string_view word; ///< As files have it.
    base::Phrase label;
    /// Null for a key that works the game and not the player, which no replay holds.
    bool Input::*held = nullptr;
    Defaults on_keyboard;
    Defaults on_pad;
};

inline constexpr std::array key_table{
    KeyInfo{"left", tr_phrase("left"), &Input::left, {"Left", "A"}, {"Stick left", "D-pad left"}},
    KeyInfo{
        "right", tr_phrase("right"), &Input::right, {"Right", "D"}, {"Stick right", "D-pad right"}},
    KeyInfo{"jump", tr_phrase("jump"), &Input::jump, {"Z", "Space"}, {"Pad south"}},
    KeyInfo{"up", tr_phrase("up"), &Input::up, {"Up", "W"}, {"Stick up", "D-pad up"}},
    KeyInfo{"down", tr_phrase("down"), &Input::down, {"Down", "S"}, {"Stick down", "D-pad down"}},
    KeyInfo{"action", tr_phrase("action"), &Input::action, {"C"}, {"Pad west"}},
    KeyInfo{"rewind", tr_phrase("rewind"), nullptr, {"X"}, {"Pad east"}},
    KeyInfo{"retry", tr_phrase("retry"), &Input::retry, {"R"}, {"Pad back"}},
    KeyInfo{"pause", tr_phrase("pause"), nullptr, {"Escape"}, {"Pad start"}}};

/// The words for the keys that are held, in the table's order.
[[nodiscard]] std::vector<std::string_view> words_of(Input input);

/// The one key of that word; or none, if no such key drives the player.
[[nodiscard]] Input input_of(std::string_view word);

/// The keys that are held in either.
[[nodiscard]] Input either(Input a, Input b);

/// The LH_KEY_ bits of abi.h, which are in the table's order. Retry has no bit.
[[nodiscard]] std::uint32_t bits_of(Input input);

} // namespace ledgehop::physics
