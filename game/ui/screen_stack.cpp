#include "ui/screen_stack.hpp"

#include "trace/diagnostics.hpp"
#include "ui/geometry.hpp"

#include <algorithm>
#include <utility>

namespace ledgehop::ui {
namespace {

constexpr int wipe_ticks = 16;

/// Uncovers the screen with a slanted edge, as `part` runs from 0 to 1.
void draw_wipe(paint::Canvas& canvas, float part) {
    constexpr int band = 18;
    constexpr int slant = screen.h / 2;
    const int edge = between(-slant, screen.w, part);
    for (int y = 0; y < screen.h; y += band)
        canvas.fill({edge + y / 2, y, screen.w + slant, band}, paint::color::ink);
}

} // namespace

void ScreenStack::push(std::shared_ptr<Screen> added) {
    screens_.push_back(std::move(added));
    note_new_top();
}

void ScreenStack::pop() {
    screens_.back()->leave();
    screens_.pop_back();
    note_new_top();
}

void ScreenStack::go_to(std::shared_ptr<Screen> next) {
    clear();
    ticks_since_wipe_ = 0;
    push(std::move(next));
}

void ScreenStack::clear() {
    for (; !screens_.empty(); screens_.pop_back())
        screens_.back()->leave();
}

void ScreenStack::ask_to_quit() {
    const auto found = std::ranges::find_if(screens_, &Screen::has_unsaved_work);
    if (found == screens_.end())
        return clear();
    const std::shared_ptr<Screen> unsaved = *found;
    while (top() != unsaved)
        pop();
    unsaved->ask_to_quit();
}

void ScreenStack::note_new_top() {
    controls_.forget_presses();
    trace::debug("screen: " + top_name());
}

bool ScreenStack::shows_status_bar() const {
    const auto deciding = std::find_if(screens_.rbegin(), screens_.rend(), [](const auto& each) {
        return each->has_status_bar() || each->kept_clear().w > 0;
    });
    return deciding != screens_.rend() && (*deciding)->has_status_bar();
}

void ScreenStack::tick() {
    const std::vector<std::shared_ptr<Screen>> screens = screens_; // A tick may change the stack.
    for (const std::shared_ptr<Screen>& each : screens)
        each->tick(each == screens.back());
    ticks_since_wipe_ = std::min(ticks_since_wipe_ + 1, wipe_ticks);
}

void ScreenStack::draw(paint::Canvas& canvas, float part) const {
    for (const std::shared_ptr<Screen>& each : screens_) {
        each->draw(canvas, part, each == screens_.back());
        canvas.look_from({});
    }
    if (ticks_since_wipe_ < wipe_ticks)
        draw_wipe(canvas, (static_cast<float>(ticks_since_wipe_) + part) / wipe_ticks);
}

} // namespace ledgehop::ui
