#include "app/transport.hpp"

#include <algorithm>

namespace ledgehop::app {
namespace {

constexpr int seek_ticks = 5 * sim::ticks_per_second;
constexpr int top_replay_speed = 16;

/// A held step key repeats after a moment, slowly enough to follow.
bool repeats(int ticks_held) {
    return ticks_held > 20 && ticks_held % 3 == 0;
}

} // namespace

void Transport::press(const Press& press) {
    const bool back = press.is(Action::step_back) || (frozen_ && press.is(Action::rewind));
    if (press.is(Action::freeze) && frozen_) {
        frozen_ = false;
    } else if (press.is(Action::freeze) || (!frozen_ && (back || press.is(Action::step)))) {
        freeze();
    } else if (press.is(Action::step)) {
        step_by_hand();
    } else if (back) {
        seek_by(-1);
    } else if (watching_) {
        press_while_watching(press);
    }
}

void Transport::press_while_watching(const Press& press) {
    if (press.is(Action::menu_left) || press.is(Action::menu_right)) {
        seek_by(press.is(Action::menu_left) ? -seek_ticks : seek_ticks);
    } else if (press.is(Action::up) || press.is(Action::down)) {
        speed_ = std::clamp(press.is(Action::up) ? speed_ * 2 : speed_ / 2, 1, top_replay_speed);
    } else if (press.is(Action::confirm)) {
        watching_ = frozen_ = false;
        controls_.forget_presses();
    }
}

void Transport::freeze() {
    frozen_ = true;
    attempt_.want_queries(true);
    attempt_.seek(attempt_.tick()); // The same tick again, this time with its queries.
}

void Transport::tick() {
    const bool back_held =
        controls_.held(Action::rewind) || (frozen_ && controls_.held(Action::step_back));
    ticks_rewinding_ = back_held ? ticks_rewinding_ + 1 : 0;
    ticks_stepping_ = controls_.held(Action::step) ? ticks_stepping_ + 1 : 0;
    if (frozen_) {
        tick_frozen();
    } else if (back_held) {
        // It speeds up when held, so that a minute does not take a minute.
        seek_by(-std::min(1 + ticks_rewinding_ / 90, 4));
    } else if (watching_) {
        for (int step = 0; step < speed_; ++step)
            follow();
        if (attempt_.tick() == attempt_.last_tick() && !attempt_.has_ended())
            freeze();
    } else {
        return play(controls_.take_input());
    }
    controls_.drop_unused_presses();
}

void Transport::tick_frozen() {
    if (repeats(ticks_rewinding_))
        seek_by(-1);
    else if (repeats(ticks_stepping_))
        step_by_hand();
}

void Transport::step_by_hand() {
    used_ = true;
    const Input input = controls_.take_input();
    // With no key held it retraces what happened, so that stepping back and forth changes nothing.
    if (watching_ || (input == Input{} && attempt_.tick() < attempt_.last_tick()))
        follow();
    else
        play(input);
}

void Transport::follow() {
    if (attempt_.has_ended() || attempt_.tick() == attempt_.last_tick())
        return;
    attempt_.seek(attempt_.tick() + 1);
    listener_(Moved::one_tick_on);
}

void Transport::play(Input input) {
    if (attempt_.has_ended())
        return;
    attempt_.play(input);
    listener_(Moved::one_tick_on);
}

void Transport::seek_by(int ticks) {
    used_ = true;
    attempt_.seek(attempt_.tick() + ticks);
    listener_(Moved::elsewhere);
}

} // namespace ledgehop::app
