// What the clock can be doing. The parts compare acts, so the order matters.
#pragma once

namespace great_clock {

enum class Act {
    sleep,
    wake,
    swing,   ///< The pendulum sweeps the floor.
    aim,     ///< The cuckoo marks where it will peck.
    peck,    ///< The cuckoo lunges at its mark.
    taunt,   ///< The cuckoo hovers within reach of the tongue.
    dazed,   ///< The cuckoo lies on the floor, and can be stomped.
    slam,    ///< The weights drop on the player.
    jam,     ///< The weights stick beside the walls, and the bells can be stomped.
    flood,   ///< The water rises.
    sweep,   ///< The hands cut through everything but the deepest water.
    stunned, ///< The water ebbs. The mainspring dangles, and can be stomped.
    hurt,
    collapse
};

} // namespace great_clock
