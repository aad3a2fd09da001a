#pragma once

#include "base/problems.hpp"
#include "host/missing_sounds.hpp"
#include "host/worker/runner.hpp"
#include "saves/recording.hpp"
#include "saves/verifier.hpp"
#include "session/history.hpp"
#include "session/retrace.hpp"
#include "session/stage_start.hpp"
#include "sim/declined.hpp"

#include <optional>
#include <string>
#include <vector>

namespace ledgehop::session {

/// One try at a stage, as a timeline: the keys of every tick so far, and a position among them.
/// Rewinding keeps the later keys until a tick is played anew. `play` and `seek` may throw
/// host::Interrupted, and then leave the world as it was.
class Attempt {
public:
    /// The ticks of `script` lie ahead from the start. `script_name` is for messages.
    Attempt(host::Game game, const maps::LevelFiles& files, const saves::Replay& script = {},
            const std::string& script_name = "");

    [[nodiscard]] const host::Game& game() const { return runner_.game(); }
    [[nodiscard]] const level::Level& level() const { return runner_.level(); }
    [[nodiscard]] const sim::World& world() const { return runner_.world(); }
    [[nodiscard]] const sim::TickReport& report() const { return runner_.report(); }
    [[nodiscard]] int tick() const { return world().tick; }
    [[nodiscard]] bool has_ended() const { return world().outcome != sim::Outcome::playing; }

    [[nodiscard]] int earliest_tick() const { return history_.earliest_tick(); }
    [[nodiscard]] int last_tick() const { return inputs_.length(); }
    [[nodiscard]] const sim::InputTrack& inputs() const { return inputs_; }

    /// Whether reports from now on list the enemies' queries.
    void want_queries(bool wanted) { wants_queries_ = wanted; }

    /// Plays one tick with these keys, and drops what lay ahead.
    void play(sim::TickInput input);
    /// Goes to that tick, clamped between `earliest_tick` and `last_tick`.
    void seek(int target);
    /// Continues with changed files. Like a fault, this ends the recording and empties the history.
    void reload(host::Game game);

    /// As `reload`, but goes back to the start of the stage. The keys so far lie ahead.
    void restart(host::Game game);
    /// Whether the reloaded game would start otherwise than this attempt did, as when `on_spawn`
    /// has changed. Starts a worker to find out.
    [[nodiscard]] bool needs_restart() const;

    /// As Runner::draw. What goes wrong is among the problems, and changes nothing else.
    [[nodiscard]] sim::Picture draw(Rect view, float part);

    /// Ticks before the start of the history are left out.
    [[nodiscard]] TickRange tick_range(int first_tick, int last_tick) const;

    /// The recording up to the furthest tick reached.
    [[nodiscard]] saves::Replay recording() const;
    /// Whether a reload or a fault has ended the recording.
    [[nodiscard]] bool was_interrupted() const { return ended_recording_.has_value(); }

    /// Faults, declined spawns, dropped drawings, missing sounds, and the first difference from the
    /// script.
    [[nodiscard]] std::vector<std::string> take_problems();

private:
    void advance_to(int target);
    void apply_change(const std::function<void()>& change);
    /// Returns whether there were faults.
    bool handle_faults();
    void forget_history();
    void end_recording(const std::string& reason);
    [[nodiscard]] saves::Mark furthest_mark() const;

    host::Runner runner_;
    StageStart start_;
    History history_;
    sim::InputTrack inputs_;
    saves::RecordingInfo info_;
    saves::Verifier verifier_;
    /// The furthest tick reached. Set on a rewind; until then the world is at that tick.
    saves::Mark furthest_;
    std::optional<saves::Replay> ended_recording_;
    sim::DeclinedSpawns declined_;
    sim::DrawingWarnings drawing_warnings_;
    host::MissingSounds missing_sounds_;
    base::ProblemQueue problems_;
    bool wants_queries_ = false;
};

} // namespace ledgehop::session
