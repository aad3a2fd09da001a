#include "app/history.hpp"

#include <algorithm>

namespace ledgehop::app {
namespace {

template <class Item>
std::size_t bytes_in(const std::vector<Item>& items) {
    constexpr std::size_t allocator_overhead = 32;
    return items.empty() ? 0 : items.size() * sizeof(Item) + allocator_overhead;
}

std::size_t bytes_in(const sim::World& world) {
    std::size_t total = sizeof world + bytes_in(world.herds) + bytes_in(world.spawn_settings) +
                        world.taken.size() / 8;
    for (const sim::Herd& herd : world.herds)
        total += bytes_in(herd.bodies) + bytes_in(herd.tags) + bytes_in(herd.states);
    return total;
}

} // namespace

History::History(const sim::World& first, std::size_t budget)
    : frames_{first}, budget_{budget}, bytes_{bytes_in(first)} {}

void History::keep(const sim::World& world) {
    if (world.tick <= frames_.back().tick)
        return;
    bytes_ += bytes_in(world);
    for (; bytes_ > budget_ && !frames_.empty(); frames_.pop_front())
        bytes_ -= bytes_in(frames_.front());
    frames_.push_back(world);
}

void History::cut(int last_tick) {
    for (; frames_.size() > 1 && frames_.back().tick > last_tick; frames_.pop_back())
        bytes_ -= bytes_in(frames_.back());
}

const sim::World& History::at_or_before(int tick) const {
    const auto after = std::ranges::upper_bound(frames_, tick, {}, &sim::World::tick);
    return after == frames_.begin() ? frames_.front() : *std::prev(after);
}

} // namespace ledgehop::app
