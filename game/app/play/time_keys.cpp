#include "app/play/time_keys.hpp"

namespace ledgehop::app {
namespace {

void press_while_watching(session::TimeControls& time, ui::Controls& controls,
                          const ui::Press& press) {
    if (press.is(ui::Action::menu_left) || press.is(ui::Action::menu_right)) {
        time.skip(!press.is(ui::Action::menu_left));
    } else if (press.is(ui::Action::up) || press.is(ui::Action::down)) {
        time.change_speed(press.is(ui::Action::up));
    } else if (press.is(ui::Action::confirm)) {
        time.take_over();
        controls.forget_presses();
    }
}

} // namespace

void press_time_key(session::TimeControls& time, ui::Controls& controls, const ui::Press& press) {
    if (press.is(ui::Action::freeze))
        time.toggle_freeze();
    else if (press.is(ui::Action::step))
        time.step();
    else if (press.is(ui::Action::step_back) || (time.is_frozen() && press.is(ui::Action::rewind)))
        time.step_back();
    else if (time.is_watching())
        press_while_watching(time, controls, press);
}

void tick_with_keys(session::TimeControls& time, ui::Controls& controls) {
    if (!time.tick({controls.held(ui::Action::rewind), controls.held(ui::Action::step),
                    controls.held(ui::Action::step_back)}))
        controls.drop_unused_presses();
}

} // namespace ledgehop::app
