#include "app/ghost.hpp"

#include "host/batch.hpp"
#include "paint/figures.hpp"

namespace ledgehop::app {

std::vector<view::GhostPose> trace_ghost(const host::Game& game, const formats::Replay& run) {
    std::vector<view::GhostPose> poses;
    const host::Tap tap = host::tap_values(
        poses, [](const sim::World& world, const sim::TickReport& /*report*/, const auto& emit) {
            const Body& body = world.player.body;
            emit({world.player.start, body.box, paint::hero_frame(body, world.tick), body.facing});
        });
    const host::BatchResult result =
        host::run_batch(game, run.inputs, run.inputs.length(), {&tap, 1});
    if (result.world.outcome != sim::Outcome::cleared || result.world.tick != run.inputs.length())
        poses.clear();
    return poses;
}

} // namespace ledgehop::app
