#pragma once

#include "sim/world.hpp"

#include <cstddef>
#include <deque>

namespace ledgehop::session {

/// Keyframes for rewinding. Any other tick is reached by stepping from the keyframe before it. Over
/// budget, the oldest keyframes are dropped, so a huge stage gets a shorter history.
class History {
public:
    static constexpr std::size_t default_budget = std::size_t{48} << 20U;

    explicit History(const sim::World& first, std::size_t budget = default_budget);

    /// Ignores a world that is not later than the latest.
    void keep(const sim::World& world);
    /// Forgets the keyframes after that tick.
    void cut(int last_tick);

    [[nodiscard]] int earliest_tick() const { return frames_.front().tick; }
    /// The latest keyframe that is not after that tick, or else the earliest.
    [[nodiscard]] const sim::World& at_or_before(int tick) const;
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    std::deque<sim::World> frames_;
    std::size_t budget_;
    std::size_t bytes_ = 0;
};

} // namespace ledgehop::session
