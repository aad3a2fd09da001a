#include "session/attempt.hpp"

#include "host/worker/flat.hpp"
#include "host/worker/job.hpp"
#include "host/worker/wire.hpp"
#include "sim/step.hpp"

#include <algorithm>
#include <utility>

namespace ledgehop::session {
namespace {

using formats::ticks_between_marks;

std::optional<Point> center_of(const sim::World& world, Id id) {
    if (id == sim::player_id)
        return world.player.body.box.center();
    const std::optional<sim::Slot> slot = sim::find_enemy(world, id);
    return slot ? std::optional{sim::view_of(world, *slot).body.box.center()} : std::nullopt;
}

/// Plays on from a keyframe, and posts a body's centre on each tick of a stretch.
struct RetraceJob {
    sim::World past;
    sim::InputTrack inputs;
    Id id = 0;
    int first_tick = 0;
    int last_tick = 0;

    void operator()(const sim::Rules& rules, const host::Post& post) {
        sim::TickReport unused;
        while (past.tick < last_tick && past.outcome == sim::Outcome::playing) {
            sim::step(past, inputs.at(past.tick + 1), rules, unused);
            if (const std::optional<Point> center = center_of(past, id);
                center && past.tick >= first_tick)
                post(host::bytes_of(*center));
        }
    }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(past, inputs, id, first_tick, last_tick);
    }
};

} // namespace

Attempt::Attempt(host::Game game, const formats::LevelFiles& files, const formats::Replay& script,
                 const std::string& script_name)
    : runner_{std::move(game)}, history_{world()}, inputs_{script.inputs},
      info_{formats::describe_level(level(), files)},
      verifier_{script, script_name, level(), files} {
    handle_faults();
}

void Attempt::play(Input input) {
    if (has_ended())
        return;
    if (tick() < last_tick()) {
        inputs_.cut(tick());
        history_.cut(tick());
        std::erase_if(info_.marks, [&](formats::Mark mark) { return mark.tick > tick(); });
        furthest_ = {};
    }
    verifier_ = {};
    inputs_.append(input);
    advance_to(last_tick());
    if (tick() == sim::longest_run_ticks)
        end_recording("at the limit of 24 hours");
}

void Attempt::seek(int target) {
    target = std::clamp(target, earliest_tick(), last_tick());
    if (target <= tick()) {
        furthest_ = furthest_mark();
        // From before the target, so that its report is made again too.
        runner_.go_to(history_.at_or_before(target - 1));
    }
    advance_to(target);
}

void Attempt::advance_to(int target) {
    while (tick() < target && !has_ended()) {
        const int next_keyframe = (tick() / ticks_between_marks + 1) * ticks_between_marks;
        const int next_check = verifier_.next_mark_after(tick()).value_or(target);
        const int stop = std::min({target, next_keyframe, next_check});
        std::vector<Input> keys;
        for (int each = tick() + 1; each <= stop; ++each)
            keys.push_back(inputs_.at(each));

        const bool at_a_check = verifier_.next_mark_after(stop - 1) == stop;
        runner_.advance(keys, wants_queries_);
        if (handle_faults() || (tick() != next_keyframe && !at_a_check && !has_ended()))
            continue;

        const formats::Mark mark = formats::mark_of(world(), level().catalog);
        if (const std::optional<std::string> difference = verifier_.check(mark, has_ended()))
            problems_.push_back(*difference);
        if (tick() == next_keyframe && (info_.marks.empty() || info_.marks.back().tick < tick())) {
            history_.keep(world());
            info_.marks.push_back(mark);
        }
    }
}

bool Attempt::handle_faults() {
    const std::vector<sim::Fault> faults = runner_.take_faults();
    for (const sim::Fault& fault : faults) {
        problems_.push_back(fault.message());
        if (!ended_recording_)
            ended_recording_ = formats::recording_up_to_fault(fault, inputs_, info_);
    }
    if (!faults.empty())
        forget_history();
    return !faults.empty();
}

void Attempt::reload(host::Game game) {
    end_recording("reload: a plugin, the map, the tuning or an assist changed during the run");
    verifier_ = {};
    runner_.reload(std::move(game));
    handle_faults();
    forget_history();
}

void Attempt::forget_history() {
    history_ = History{world()};
    info_.marks.clear();
}

void Attempt::end_recording(const std::string& reason) {
    if (ended_recording_)
        return;
    formats::RecordingInfo info = info_;
    info.ending = reason;
    ended_recording_ = formats::recording_up_to(furthest_mark(), inputs_, std::move(info));
}

formats::Mark Attempt::furthest_mark() const {
    return tick() < furthest_.tick ? furthest_ : formats::mark_of(world(), level().catalog);
}

formats::Replay Attempt::recording() const {
    return ended_recording_ ? *ended_recording_
                            : formats::recording_up_to(furthest_mark(), inputs_, info_);
}

std::vector<Point> Attempt::path_of(Id id, int ticks) const {
    const RetraceJob retrace{history_.at_or_before(tick() - ticks), inputs_, id, tick() - ticks + 1,
                             tick()};
    std::vector<Point> path;
    try {
        host::run_job(game(), retrace,
                      [&](std::string_view bytes) { host::append_flat(path, bytes); });
    } catch (const sim::FaultError&) {
        // These ticks have run well once, so only a plugin that is not deterministic gets here.
        path.clear();
    }
    return path;
}

std::vector<std::string> Attempt::take_problems() {
    std::ranges::move(declined_.new_warnings(world(), level().catalog),
                      std::back_inserter(problems_));
    return std::exchange(problems_, {});
}

} // namespace ledgehop::session
