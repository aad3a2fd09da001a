#include "web/pointers.hpp"

#include "base/text.hpp"
#include "ui/geometry.hpp"

#include <cmath>

namespace ledgehop::web {
namespace {

using Type = ui::WindowEvent::Type;

// In px of the screen.
constexpr int longest_tap = 16;
constexpr float drag_for_a_click = 90;

bool is_finger(const val& event) {
    return text_of(event["pointerType"]) == "touch";
}

Point pixel_of(const val& event) {
    const val box = element("screen").call<val>("getBoundingClientRect");
    const auto along = [&](const char* place, const char* edge, const char* size, int pixels) {
        return static_cast<int>(std::floor((event[place].as<double>() - box[edge].as<double>()) *
                                           pixels / std::max(box[size].as<double>(), 1.0)));
    };
    return {along("clientX", "left", "width", ui::screen.w),
            along("clientY", "top", "height", ui::screen.h)};
}

/// Empty unless the pointer is on a touch button.
std::string button_under(const val& event) {
    const val found = document().call<val>("elementFromPoint", event["clientX"], event["clientY"]);
    return found.isNull() ? "" : text_of(found["dataset"]["keys"]);
}

} // namespace

Pointers::Events Pointers::press(const val& event) {
    const int id = event["pointerId"].as<int>();
    if (std::string words = button_under(event); !words.empty()) {
        on_buttons_[id] = std::move(words);
        return update_buttons();
    }
    const Point pixel = pixel_of(event);
    if (is_finger(event)) {
        finger_ = {id, pixel};
        return {{.type = Type::touch}, {Type::pointer_moved, pixel}};
    }
    constexpr std::array clicks{Type::click, Type::middle_click, Type::right_click};
    const auto button = event["button"].as<std::size_t>();
    return {{Type::pointer_moved, pixel},
            {button < clicks.size() ? clicks.at(button) : Type::other, pixel}};
}

Pointers::Events Pointers::move(const val& event, bool drags) {
    const int id = event["pointerId"].as<int>();
    if (const auto held = on_buttons_.find(id); held != on_buttons_.end()) {
        // A thumb that drifts off the buttons keeps its last.
        if (std::string words = button_under(event); !words.empty())
            held->second = std::move(words);
        return update_buttons();
    }
    if (!is_finger(event))
        return {{Type::pointer_moved, pixel_of(event)}};
    return finger_ && finger_->id == id ? move_finger(*finger_, pixel_of(event), drags) : Events{};
}

Pointers::Events Pointers::move_finger(Finger& finger, Point pixel, bool drags) {
    const Point way = pixel - finger.start;
    if (!finger.has_moved && std::max(std::abs(way.x), std::abs(way.y)) <= longest_tap)
        return {};
    const bool is_first_move = !std::exchange(finger.has_moved, true);
    if (!drags) {
        finger.start = pixel;
        return wheel_events(static_cast<float>(way.y) / drag_for_a_click);
    }
    return {{is_first_move ? Type::click : Type::other, finger.start},
            {Type::pointer_moved, pixel}};
}

// A tap clicks only as it ends, since only then does a browser allow a file dialog or full screen.
Pointers::Events Pointers::release(const val& event) {
    const int id = event["pointerId"].as<int>();
    if (on_buttons_.erase(id) > 0)
        return update_buttons();
    if (!is_finger(event))
        return {{Type::release}};
    if (!finger_ || finger_->id != id)
        return {};
    const bool is_tap = !finger_->has_moved && text_of(event["type"]) == "pointerup";
    Events events{{is_tap ? Type::click : Type::other, finger_->start}, {Type::release}};
    finger_.reset();
    return events;
}

Pointers::Events Pointers::turn_wheel(const val& event) {
    // A click of a mouse's wheel is 100 px, or 3 lines, or a page.
    constexpr std::array units_a_click{100.0F, 3.0F, 1.0F};
    const float units = units_a_click.at(event["deltaMode"].as<std::size_t>());
    return wheel_events(std::clamp(-event["deltaY"].as<float>() / units, -1.0F, 1.0F));
}

Pointers::Events Pointers::wheel_events(float turn) {
    const auto clicks = static_cast<std::size_t>(std::abs(wheel_.add(turn)));
    return Events(clicks, {.type = Type::wheel, .down = turn < 0});
}

Pointers::Events Pointers::update_buttons() {
    std::set<std::string> words;
    for (const auto& [finger, listed] : on_buttons_)
        for (std::string_view rest = listed; !rest.empty();)
            words.emplace(base::take_until(rest, ' '));
    Events events;
    for (const std::string& word : held_words_)
        if (!words.contains(word))
            events.push_back({.type = Type::touch, .control = word});
    for (const std::string& word : words)
        if (!held_words_.contains(word))
            events.push_back({.type = Type::touch, .control = word, .down = true});
    held_words_ = std::move(words);
    for (const val& button : emscripten::vecFromJSArray<val>(
             document().call<val>("querySelectorAll", val{"[data-keys]"})))
        button["classList"].call<void>("toggle", val{"held"},
                                       held_words_.contains(text_of(button["dataset"]["keys"])));
    return events;
}

} // namespace ledgehop::web
