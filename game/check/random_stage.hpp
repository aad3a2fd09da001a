#pragma once

#include "level/stage_map.hpp"
#include "sim/input_track.hpp"

#include <cstdint>
#include <span>

namespace ledgehop::check {

/// A seeded source of choices that is the same with every standard library.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : state_{seed * 2'654'435'761U} {}

    /// From `least` to `most`, both included.
    int between(int least, int most);
    bool one_in(int chances) { return between(1, chances) == 1; }

private:
    std::uint32_t state_;
};

/// Rough ground with steps, pits, walls, ceilings, platforms and props. The player and each enemy
/// get a free cell. There is no goal.
[[nodiscard]] level::StageMap random_stage(std::uint32_t seed,
                                           std::span<const level::Placement> enemies);

/// Keys as a restless player would press them.
[[nodiscard]] sim::InputTrack random_inputs(std::uint32_t seed, int ticks);

} // namespace ledgehop::check
