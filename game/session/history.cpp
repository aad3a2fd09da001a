#include "session/history.hpp"

#include <algorithm>

namespace ledgehop::session {

History::History(const sim::World& first, std::size_t budget)
    : frames_{first}, budget_{budget}, bytes_{sim::bytes_in(first)} {}

void History::keep(const sim::World& world) {
    if (world.tick <= frames_.back().tick)
        return;
    bytes_ += sim::bytes_in(world);
    for (; bytes_ > budget_ && !frames_.empty(); frames_.pop_front())
        bytes_ -= sim::bytes_in(frames_.front());
    frames_.push_back(world);
}

void History::cut(int last_tick) {
    for (; frames_.size() > 1 && frames_.back().tick > last_tick; frames_.pop_back())
        bytes_ -= sim::bytes_in(frames_.back());
}

const sim::World& History::at_or_before(int tick) const {
    const auto after = std::ranges::upper_bound(frames_, tick, {}, &sim::World::tick);
    return after == frames_.begin() ? frames_.front() : *std::prev(after);
}

} // namespace ledgehop::session
