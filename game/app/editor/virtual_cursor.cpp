#include "app/editor/virtual_cursor.hpp"

#include "view/screen.hpp"

#include <algorithm>

namespace ledgehop::app {

bool VirtualCursor::press(const Press& press, Screen& screen, Point pointer) {
    const std::string& id = press.control.id;
    if (id == "Tab") {
        is_shown_ = has_the_arrows_ = !has_the_arrows_;
        if (!view::is_over(pointer, view::whole_screen))
            screen.point(view::whole_screen.center());
        return true;
    }
    const bool is_left = id == "Enter" || id == "Pad south";
    if (is_shown_ && (is_left || id == "E" || id == "Pad west")) {
        button_ = id;
        is_left ? screen.click(pointer) : screen.notice({WindowEvent::Type::right_click, pointer});
        return true;
    }
    return id.starts_with("Stick") || (has_the_arrows_ && (id == "Up" || id == "Down"));
}

void VirtualCursor::tick(const Controls& controls, Screen& screen, Point pointer) {
    if (!button_.empty() && !controls.is_down(button_)) {
        button_.clear();
        screen.release();
    }
    const auto push = [&](const char* stick, const char* arrow) {
        const bool by_key = has_the_arrows_ && !controls.has_ctrl() && controls.is_down(arrow);
        return by_key || controls.is_down(stick) ? 1 : 0;
    };
    const Point way{push("Stick right", "Right") - push("Stick left", "Left"),
                    push("Stick down", "Down") - push("Stick up", "Up")};
    ticks_moving_ = way == Point{} ? 0 : ticks_moving_ + 1;
    if (ticks_moving_ == 0)
        return;
    is_shown_ = true;
    const int speed = std::min(2 + ticks_moving_ / 4, 10); // px a tick
    if (!view::is_over(pointer, view::whole_screen))
        pointer = view::whole_screen.center();
    screen.point({std::clamp(pointer.x + way.x * speed, 0, view::screen.w - 1),
                  std::clamp(pointer.y + way.y * speed, 0, view::screen.h - 1)});
}

void VirtualCursor::draw(paint::Canvas& canvas, Point pointer) const {
    if (!is_shown_)
        return;
    for (const auto& [rim, shade] : {std::pair{1, paint::color::ink}, {0, paint::color::white}})
        for (const Rect bar : {Rect{-7, -1, 14, 2}, Rect{-1, -7, 2, 14}})
            canvas.fill(bar.moved(pointer.x, pointer.y).grown(rim, rim), shade);
}

} // namespace ledgehop::app
