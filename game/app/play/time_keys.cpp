#include "app/play/time_keys.hpp"

namespace ledgehop::app {
namespace {

void press_while_watching(session::TimeControls& time, Controls& controls, const Press& press) {
    if (press.is(Action::menu_left) || press.is(Action::menu_right)) {
        time.skip(!press.is(Action::menu_left));
    } else if (press.is(Action::up) || press.is(Action::down)) {
        time.change_speed(press.is(Action::up));
    } else if (press.is(Action::confirm)) {
        time.take_over();
        controls.forget_presses();
    }
}

} // namespace

void press_time_key(session::TimeControls& time, Controls& controls, const Press& press) {
    if (press.is(Action::freeze))
        time.toggle_freeze();
    else if (press.is(Action::step))
        time.step();
    else if (press.is(Action::step_back) || (time.is_frozen() && press.is(Action::rewind)))
        time.step_back();
    else if (time.is_watching())
        press_while_watching(time, controls, press);
}

void tick_with_keys(session::TimeControls& time, Controls& controls) {
    if (!time.tick({controls.held(Action::rewind), controls.held(Action::step),
                    controls.held(Action::step_back)}))
        controls.drop_unused_presses();
}

} // namespace ledgehop::app
