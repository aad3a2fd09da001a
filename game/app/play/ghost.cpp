#include "app/play/ghost.hpp"

#include "base/messages.hpp"
#include "host/worker/batch.hpp"
#include "host/worker/interruption.hpp"
#include "host/worker/wire.hpp"
#include "paint/figures.hpp"

namespace ledgehop::app {
namespace {

struct PoseObserver {
    void operator()(const level::Level& /*level*/, const sim::World& world,
                    const sim::TickReport& /*report*/, std::string& out) const {
        const Body& body = world.player().body;
        out += host::bytes_of(
            view::GhostPose{world.player().start, body.box, paint::hero_frame(world), body.facing});
    }

    template <class Archive>
    void serialize(Archive& /*archive*/) {}
};

} // namespace

std::vector<view::GhostPose> trace_ghost(host::Game game, const sim::InputTrack& run,
                                         level::Assists assists) {
    constexpr std::chrono::seconds longest_wait{10};
    if (game.level->assists != assists)
        game.level = std::make_shared<const level::Level>(
            level::Level{game.level->stage, game.level->tuning, game.level->catalog, assists});
    std::vector<view::GhostPose> poses;
    const host::Observer observer = host::collect_into(poses, PoseObserver{});
    try {
        const sim::World end = host::run_batch(game, run, run.length(), {&observer, 1},
                                               std::chrono::steady_clock::now() + longest_wait)
                                   .world;
        if (end.outcome == sim::Outcome::cleared)
            return poses;
    } catch (const host::Interrupted&) {
        // The stage starts without its ghost.
    }
    return {};
}

std::vector<view::GhostPose> find_ghost(const StageChoice& stage, const session::Attempt& attempt,
                                        saves::Profile& profile, ui::Notices& notices) {
    std::vector<view::GhostPose> poses;
    if (stage.link && stage.link->ghost) {
        poses = trace_ghost(attempt.game(), *stage.link->ghost, stage.own_assists());
        if (poses.empty())
            notices.warn(tr("the link's ghost does not clear this stage, and is left out"));
    } else if (stage.pack != nullptr) {
        if (const std::optional<saves::Replay> best =
                profile.ghost_of(stage.pack->key_of(stage.index, attempt.level().stage))) {
            poses = trace_ghost(attempt.game(), best->inputs, attempt.level().assists);
            if (std::ssize(poses) != best->inputs.length())
                poses.clear();
        }
    }
    return poses;
}

} // namespace ledgehop::app
