#include "ui/virtual_cursor.hpp"

#include "ui/geometry.hpp"

#include <algorithm>

namespace ledgehop::ui {

bool VirtualCursor::press(const Press& press, Screen& target, Point pointer) {
    const std::string& id = press.control.id;
    const bool is_left = id == "Enter" || id == "Pad south";
    if (is_shown_ && (is_left || id == "E" || id == "Pad west")) {
        button_ = id;
        is_left ? target.click(pointer) : target.handle({WindowEvent::Type::right_click, pointer});
        return true;
    }
    return id.starts_with("Stick");
}

void VirtualCursor::tick(const Controls& controls, Screen& target, Point pointer) {
    if (!button_.empty() && !controls.is_down(button_)) {
        button_.clear();
        target.release();
    }
    const auto push = [&](const char* stick) { return controls.is_down(stick) ? 1 : 0; };
    const Point way{push("Stick right") - push("Stick left"),
                    push("Stick down") - push("Stick up")};
    ticks_moving_ = way == Point{} ? 0 : ticks_moving_ + 1;
    if (ticks_moving_ == 0)
        return;
    const int speed = std::min(2 + ticks_moving_ / 4, 10); // px a tick
    if (!is_over(pointer, whole_screen))
        pointer = whole_screen.center();
    target.point({std::clamp(pointer.x + way.x * speed, 0, screen.w - 1),
                  std::clamp(pointer.y + way.y * speed, 0, screen.h - 1)});
    is_shown_ = true;
}

void VirtualCursor::draw(paint::Canvas& canvas, Point pointer) const {
    if (!is_shown_)
        return;
    for (const auto& [rim, shade] : {std::pair{1, paint::color::ink}, {0, paint::color::white}})
        for (const Rect bar : {Rect{-7, -1, 14, 2}, Rect{-1, -7, 2, 14}})
            canvas.fill(bar.moved(pointer.x, pointer.y).grown(rim, rim), shade);
}

} // namespace ledgehop::ui
