#include "session/attempt.hpp"

#include "host/worker/interruption.hpp"

#include <algorithm>
#include <utility>

namespace ledgehop::session {

using saves::ticks_between_marks;

Attempt::Attempt(host::Game game, const maps::LevelFiles& files, const saves::Replay& script,
                 const std::string& script_name)
    : runner_{std::move(game)}, start_{world(), level().catalog}, history_{world()},
      inputs_{script.inputs}, info_{saves::describe_level(level(), files)},
      verifier_{script, script_name, level()} {
    handle_faults();
}

void Attempt::play(sim::TickInput input) {
    if (has_ended())
        return;
    if (tick() < last_tick()) {
        inputs_.cut(tick());
        history_.cut(tick());
        std::erase_if(info_.marks, [&](saves::Mark mark) { return mark.tick > tick(); });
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
    if (target == tick() + 1)
        return advance_to(target);

    sim::World before = world();
    try {
        if (target <= tick()) {
            furthest_ = furthest_mark();
            // Starts before the target, so that the target's report is made again too.
            runner_.go_to(history_.at_or_before(target - 1));
        }
        advance_to(target);
    } catch (const host::Interrupted&) {
        furthest_ = furthest_mark();
        if (before.tick >= earliest_tick()) // A fault on the way empties the history.
            runner_.go_to(std::move(before));
        throw;
    }
}

void Attempt::advance_to(int target) {
    while (tick() < target && !has_ended()) {
        const int next_keyframe = (tick() / ticks_between_marks + 1) * ticks_between_marks;
        const int next_check = verifier_.next_mark_after(tick()).value_or(target);
        const int stop = std::min({target, next_keyframe, next_check});
        std::vector<sim::TickInput> keys;
        for (int each = tick() + 1; each <= stop; ++each)
            keys.push_back(inputs_.at(each));

        const bool at_a_check = verifier_.next_mark_after(stop - 1) == stop;
        runner_.advance(keys, wants_queries_);
        if (handle_faults() || (tick() != next_keyframe && !at_a_check && !has_ended()))
            continue;

        const saves::Mark mark = saves::mark_of(world(), level().catalog);
        if (const std::optional<std::string> difference = verifier_.check(mark, has_ended()))
            problems_.add(*difference);
        if (tick() == next_keyframe && (info_.marks.empty() || info_.marks.back().tick < tick())) {
            history_.keep(world());
            info_.marks.push_back(mark);
        }
    }
}

bool Attempt::handle_faults() {
    const std::vector<sim::Fault> faults = runner_.take_faults();
    for (const sim::Fault& fault : faults) {
        problems_.add(fault.message());
        if (!ended_recording_)
            ended_recording_ = saves::recording_up_to_fault(fault, inputs_, info_);
    }
    if (!faults.empty())
        forget_history();
    return !faults.empty();
}

void Attempt::reload(host::Game game) {
    const bool is_new_map = game.level->stage != level().stage;
    if (tick() == 0 && !is_new_map)
        return restart(std::move(game));
    apply_change([&] { runner_.reload(std::move(game)); });
    if (is_new_map)
        start_ = {world(), level().catalog};
}

void Attempt::restart(host::Game game) {
    apply_change([&] { runner_.restart(std::move(game)); });
    start_ = {world(), level().catalog};
}

bool Attempt::needs_restart() const {
    host::Runner fresh{game()};
    return fresh.take_faults().empty() && StageStart{fresh.world(), level().catalog} != start_;
}

void Attempt::apply_change(const std::function<void()>& change) {
    end_recording("reload: a plugin, the map, the tuning or an assist changed during the run");
    verifier_ = {};
    drawing_warnings_ = {};
    missing_sounds_ = {};
    change();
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
    saves::RecordingInfo info = info_;
    info.ending = reason;
    ended_recording_ = saves::recording_up_to(furthest_mark(), inputs_, std::move(info));
}

saves::Mark Attempt::furthest_mark() const {
    return tick() < furthest_.tick ? furthest_ : saves::mark_of(world(), level().catalog);
}

saves::Replay Attempt::recording() const {
    return ended_recording_ ? *ended_recording_
                            : saves::recording_up_to(furthest_mark(), inputs_, info_);
}

sim::Picture Attempt::draw(Rect view, float part) {
    sim::Picture picture = runner_.draw({.view = view, .part = part});
    problems_.add_all(drawing_warnings_.new_warnings(picture, world(), level().catalog));
    return picture;
}

TickRange Attempt::tick_range(int first_tick, int last_tick) const {
    return {history_.at_or_before(first_tick - 1), inputs_, first_tick, last_tick};
}

std::vector<std::string> Attempt::take_problems() {
    problems_.add_all(declined_.new_warnings(world(), level().catalog));
    for (const sim::Sound& sound : report().sounds)
        if (const std::optional<std::string> warning =
                missing_sounds_.new_warning(level().catalog, sound.kind, report().read(sound.name)))
            problems_.add(*warning);
    return problems_.take();
}

} // namespace ledgehop::session
