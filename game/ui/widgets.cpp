#include "ui/widgets.hpp"

#include "ui/drawing.hpp"
#include "ui/geometry.hpp"

#include <algorithm>

namespace ledgehop::ui {
namespace {

namespace color = paint::color;

constexpr int menu_cursor_width = 36;

} // namespace

void MenuItem::operate(const Press& press, SoundQueue& sounds) const {
    const bool lowers = press.is(Action::menu_left);
    if (press.is(Action::confirm) && choose) {
        sounds.play("menu_confirm");
        choose();
    } else if ((lowers || press.is(Action::menu_right) || press.is(Action::confirm)) && adjust) {
        adjust(lowers ? -1 : 1);
        sounds.play("menu_move");
    }
}

void Widgets::panel(Rect box) {
    canvas.fill(box, color::ink);
    canvas.outline(box, color::slate);
    hits.is_over_panel = hotspot(box, {}, "") || hits.is_over_panel;
}

void Widgets::framed_panel(Rect box) {
    draw_panel(canvas, box);
    hits.is_over_panel = hotspot(box, {}, "") || hits.is_over_panel;
}

void Widgets::heading(std::string_view words, Point at, int room) {
    font.draw(canvas, font.shorten(words, 2, room), at, {color::gold});
}

int Widgets::text(std::string_view words, Point at, int room, paint::Color color) {
    return font.draw(canvas, font.shorten(words, 1, room), at + Point{0, 4}, {color, 1});
}

int Widgets::paragraph(std::string_view words, Point at, int room, paint::Color color) {
    int height = 0;
    for (const std::string& line : font.wrap(words, 1, room)) {
        text(line, at + Point{0, height}, room, color);
        height += paint::Font::line_height(1);
    }
    return height;
}

void Widgets::button(Point& position, Button button, int width) {
    constexpr int padding = 6;
    const Rect box{position.x, position.y + 1,
                   width > 0 ? width : font.width(button.label, 1) + 2 * padding, row_height - 2};
    const bool is_enabled = static_cast<bool>(button.action);
    const bool is_hot = hotspot(box, std::move(button.action), std::move(button.tip)) && is_enabled;
    canvas.fill(box, button.is_on ? color::gold : is_hot ? color::slate : color::night);
    text(button.label, position + Point{padding, 0}, box.w - padding - 2,
         button.is_on ? color::ink
         : is_enabled ? (button.is_faint ? color::steel : color::cream)
                      : color::slate);
    position.x += box.w + 3;
}

void Widgets::button_rows(Point& position, int room, const std::vector<Button>& buttons) {
    Point next = position;
    for (const Button& each : buttons) {
        const int width = std::min(font.width(each.label, 1) + 12, room);
        if (next.x + width > position.x + room)
            next = {position.x, next.y + row_height};
        button(next, each, width);
    }
    position.y = next.y + row_height;
}

void Widgets::field(Point& position, std::string_view label, Button value, int room) {
    text(label, position, label_width - 4, color::silver);
    Point place = position + Point{label_width, 0};
    button(place, std::move(value), room - label_width);
    position.y += row_height;
}

void Widgets::menu(const std::vector<MenuItem>& items, Rect box) {
    for (const MenuItem& item : items) {
        menu_item(item, {box.x, box.y, box.w, menu_row_height});
        box.y += menu_row_height;
    }
}

void Widgets::menu_bar(const std::vector<MenuItem>& items, Rect box) {
    hits.is_horizontal = true;
    // Each item gets the room for its label, and an equal share of the rest.
    const auto width_of = [&](const MenuItem& item) {
        return std::min(font.width(item.label, 2), box.w / 4);
    };
    int rest = box.w;
    for (const MenuItem& item : items)
        rest -= width_of(item);
    for (const MenuItem& item : items) {
        const int width = width_of(item) + rest / static_cast<int>(items.size());
        menu_item(item, {box.x, box.y, width, menu_row_height});
        box.x += width;
    }
}

int Widgets::menu_width(const std::vector<MenuItem>& items) const {
    int widest = 0;
    for (const MenuItem& item : items)
        widest = std::max(widest, font.width(item.label, 2));
    return menu_cursor_width + widest;
}

void Widgets::menu_item(const MenuItem& item, Rect row) {
    const bool has_focus = focusable(row, item);
    if (has_focus) {
        canvas.fill(row, color::slate.faded(110));
        canvas.draw_at(ui_.art.prop(paint::prop::cursor), {row.x, row.y - 1});
    }
    font.draw(canvas, font.shorten(item.label, 2, row.w - menu_cursor_width),
              {row.x + menu_cursor_width, row.y + 4}, {has_focus ? color::gold : color::cream});

    std::string value;
    if (item.value)
        value = font.shorten(item.value(), 2, row.w - font.width(item.label, 2) - 72);
    if (item.value && item.adjust && has_focus)
        value = "< " + value + " >";
    const int right = row.right() - 12;
    const int width = font.draw(canvas, value, {right, row.y + 4},
                                {has_focus ? color::gold : color::silver, 2, paint::Align::right});

    // A click on the left half of "< 60% >", or a little further left, turns the value down.
    const int from_right = right - pointer_.x;
    const bool lowers = item.adjust && from_right > width / 2 && from_right < width + 24;
    const Press click{{}, {lowers ? Action::menu_left : Action::confirm}, {}};
    hotspot(
        row, [&sounds = ui_.sounds, item, click] { item.operate(click, sounds); }, "");
}

bool Widgets::hotspot(Rect box, Callback action, std::string tip) {
    if (action)
        hits.targets.push_back(box);
    if (!is_over(pointer_, box))
        return false;
    hits.action = std::move(action);
    hits.tip = std::move(tip);
    return true;
}

bool Widgets::focusable(Rect box, MenuItem item) {
    const std::size_t index = hits.focusable.size();
    hits.focusable.push_back(std::move(item));
    if (is_over(pointer_, box))
        hits.hovered = index;
    return index == focus_;
}

HitTest hit_test(ScreenContext& ui, Point pointer, std::size_t focus,
                 const std::function<void(Widgets&)>& compose) {
    paint::Canvas offscreen{{}};
    Widgets widgets{ui, offscreen, pointer, focus};
    compose(widgets);
    return std::move(widgets.hits);
}

} // namespace ledgehop::ui
