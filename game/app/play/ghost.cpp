#include "app/play/ghost.hpp"

#include "host/worker/batch.hpp"
#include "host/worker/interruption.hpp"
#include "host/worker/wire.hpp"
#include "paint/figures.hpp"

namespace ledgehop::app {
namespace {

struct PoseObserver {
    void operator()(const level::Level& /*level*/, const sim::World& world,
                    const sim::TickReport& /*report*/, std::string& out) const {
        const Body& body = world.player.body;
        out += host::bytes_of(
            view::GhostPose{world.player.start, body.box, paint::hero_frame(world), body.facing});
    }

    template <class Archive>
    void serialize(Archive& /*archive*/) {}
};

} // namespace

std::vector<view::GhostPose> trace_ghost(const host::Game& game, const saves::Replay& run) {
    std::vector<view::GhostPose> poses;
    const host::Observer observer = host::collect_into(poses, PoseObserver{});
    try {
        const sim::World end =
            host::run_batch(game, run.inputs, run.inputs.length(), {&observer, 1}).world;
        if (end.outcome == sim::Outcome::cleared && end.tick == run.inputs.length())
            return poses;
    } catch (const host::Interrupted&) {
        // The stage starts without its ghost.
    }
    return {};
}

} // namespace ledgehop::app
