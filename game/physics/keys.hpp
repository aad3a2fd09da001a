// The table of keys, which replays, the log, the settings and the controls menu all follow.
#pragma once

#include "base/messages.hpp"

#include <ledgehop/input.hpp>

#include <array>
#include <string_view>
#include <vector>

namespace ledgehop::physics {

struct KeyInfo {
    std::string_view word; ///< As files spell the key.
    base::Phrase label;
    /// Null for a key that controls the game rather than the player. Replays omit such keys.
    bool Input::*held = nullptr;
};

inline constexpr std::array key_table{KeyInfo{"left", tr_phrase("left"), &Input::left},
                                      KeyInfo{"right", tr_phrase("right"), &Input::right},
                                      KeyInfo{"jump", tr_phrase("jump"), &Input::jump},
                                      KeyInfo{"up", tr_phrase("up"), &Input::up},
                                      KeyInfo{"down", tr_phrase("down"), &Input::down},
                                      KeyInfo{"action", tr_phrase("action"), &Input::action},
                                      KeyInfo{"rewind", tr_phrase("rewind")},
                                      KeyInfo{"retry", tr_phrase("retry"), &Input::retry},
                                      KeyInfo{"pause", tr_phrase("pause")}};

/// The words for the keys that are held, in the table's order.
[[nodiscard]] std::vector<std::string_view> words_of(Input input);

/// The input in which only that key is held. Empty if no such key drives the player.
[[nodiscard]] Input input_of(std::string_view word);

/// The keys that are held in `a` or in `b`.
[[nodiscard]] Input either(Input a, Input b);

/// The LH_KEY_ bits of abi.h, which are in the table's order. Retry has no bit.
[[nodiscard]] std::uint32_t bits_of(Input input);

} // namespace ledgehop::physics
