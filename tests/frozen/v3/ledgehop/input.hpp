// The keys that drive the player, in the game and in tests.
#pragma once

namespace ledgehop {

/// The keys held during one tick.
struct Input {
    bool left = false;
    bool right = false;
    bool jump = false;
    bool up = false;
    bool down = false;
    bool action = false;
    bool retry = false; ///< Goes back to the last flag. Plugins are not told of this key.

    friend constexpr bool operator==(Input, Input) = default;
};

} // namespace ledgehop
