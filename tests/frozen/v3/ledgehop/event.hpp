// The events of the physics log, which tests can count too.
#pragma once

#include <cstdint>

namespace ledgehop {

enum class Event : std::uint8_t {
    jump,
    land,
    wall,
    ceiling,
    nudge, ///< The player was shifted past a ceiling's corner.
    turn,
    stomp, ///< On the player and on each enemy stomped.
    hurt,
    fall, ///< The body left the map.
    spring,
    coin,
    checkpoint,
    goal, ///< The stage was cleared.
    spawn,
    hit, ///< The enemy was hit by another enemy.
    defeat,
    vanish, ///< The enemy removed itself.
    reset,  ///< A spawned enemy was removed because the player lost a life.
    wall_jump,
    smash,  ///< The body broke a brick. The log's word is "break".
    crush,  ///< A solid pushed the body, which had nowhere to go.
    grab,   ///< The player took hold of a ladder.
    splash, ///< The player went into water or came out.
    stroke,
    retry,  ///< The player chose to go back to the last flag.
    join,   ///< A player joined the game.
    leave,  ///< A player left the game.
    bubble, ///< One of two players began to float to the other.
    pop,    ///< The player came out of the bubble.
    bounce, ///< The player bounced on the other's head.
};

/// The word that the log uses.
constexpr const char* name_of(Event event) {
    // NOLINTNEXTLINE(*-avoid-c-arrays): <array> would slow every rebuild
    constexpr const char* names[]{"jump",      "land",  "wall",  "ceiling", "nudge",  "turn",
                                  "stomp",     "hurt",  "fall",  "spring",  "coin",   "checkpoint",
                                  "goal",      "spawn", "hit",   "defeat",  "vanish", "reset",
                                  "wall_jump", "break", "crush", "grab",    "splash", "stroke",
                                  "retry",     "join",  "leave", "bubble",  "pop",    "bounce"};
    return names[static_cast<int>(event)];
}

} // namespace ledgehop
