#include "solver/review/simulated_run.hpp"

#include <algorithm>

namespace ledgehop::solver {
namespace {

int keyframe_spacing(const sim::World& world, int ticks) {
    constexpr std::size_t budget = std::size_t{32} << 20U; // bytes
    return std::max(
        32, static_cast<int>(sim::bytes_in(world) * static_cast<std::size_t>(ticks) / budget));
}

PlayerFrame frame_of(const sim::World& world, bool has_bounced) {
    const physics::PlayerState& player = world.player();
    return {place_of(world), player.mode,        is_settled(player), has_bounced,
            player.on,       player.body.health, is_grounded(world)};
}

} // namespace

SimulatedRun::SimulatedRun(Explorer& explorer, sim::World start, InputSequence inputs)
    : explorer_{&explorer}, inputs_{std::move(inputs)}, frames_{frame_of(start, false)},
      spacing_{keyframe_spacing(start, length())}, keyframes_{start} {
    for (int tick = 1; tick <= length(); ++tick) {
        explorer.step(start, inputs_.at(tick - 1));
        frames_.push_back(frame_of(start, explorer.has_bounced()));
        if (tick % spacing_ == 0)
            keyframes_.push_back(start);
    }
}

const PlayerFrame& SimulatedRun::frame(int tick) const {
    return frames_[static_cast<std::size_t>(std::clamp(tick, 0, length()))];
}

sim::World SimulatedRun::world_at(int tick) const {
    sim::World world = keyframes_.at(static_cast<std::size_t>(tick / spacing_));
    for (int each = tick - tick % spacing_; each < tick; ++each)
        explorer_->step(world, inputs_.at(each));
    return world;
}

Rect SimulatedRun::bounds(int from, int to) const {
    Rect all = physics::player_box_at(frame(from).place);
    for (int tick = from + 1; tick <= to; ++tick)
        all = level::bounding_box(all, physics::player_box_at(frame(tick).place));
    return all;
}

} // namespace ledgehop::solver
