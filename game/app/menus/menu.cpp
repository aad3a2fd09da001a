#include "app/menus/menu.hpp"

#include "view/screen.hpp"
#include "view/widgets.hpp"

#include <utility>

namespace ledgehop::app {

namespace {

constexpr int menu_line_height = 26;
constexpr int value_margin = 12;
constexpr int cursor_room = 36;

} // namespace

using paint::Align;

void Menu::take_labels(const std::vector<MenuItem>& items) {
    for (std::size_t index = 0; index < items_.size(); ++index)
        items_[index].label = items.at(index).label;
}

void Menu::press(App& app, const Press& press) {
    const MenuItem& item = items_.at(selected_);
    const bool sideways = press.is(Action::menu_left) || press.is(Action::menu_right);
    if (press.is(Action::up) || press.is(Action::down) || (sideways && layout_ == Layout::row)) {
        const bool backward = press.is(Action::up) || press.is(Action::menu_left);
        selected_ = (selected_ + (backward ? items_.size() - 1 : 1)) % items_.size();
        app.audio.play("menu_move");
    } else if (press.is(Action::confirm) && item.choose) {
        app.audio.play("menu_confirm");
        item.choose();
    } else if ((sideways || press.is(Action::confirm)) && item.adjust) {
        item.adjust(press.is(Action::menu_left) ? -1 : 1);
        app.audio.play("menu_move");
    }
}

bool Menu::point(App& app, Point pixel, Rect box) {
    for (std::size_t index = 0; index < items_.size(); ++index) {
        if (!view::is_over(pixel, box_of(app.art.font(), index, box)))
            continue;
        if (std::exchange(selected_, index) != index)
            app.audio.play("menu_move");
        return true;
    }
    return false;
}

int Menu::least_width(paint::Font& font) const {
    int widest = 0;
    for (const MenuItem& item : items_)
        widest = std::max(widest, font.width(item.label, 2));
    return cursor_room + widest;
}

Rect Menu::box_of(paint::Font& font, std::size_t index, Rect box) const {
    if (layout_ == Layout::column)
        return {box.x, box.y + static_cast<int>(index) * row_height, box.w, row_height};
    // Each item of a row gets the room for its label, and an equal share of the rest.
    const auto label_width = [&](const MenuItem& item) {
        return std::min(font.width(item.label, 2), box.w / 4);
    };
    int rest = box.w;
    for (const MenuItem& item : items_)
        rest -= label_width(item);
    const int share = rest / static_cast<int>(items_.size());
    for (std::size_t before = 0; before < index; ++before)
        box.x += label_width(items_[before]) + share;
    return {box.x, box.y, label_width(items_[index]) + share, row_height};
}

void Menu::click(App& app, Point pixel, Rect box) {
    if (!point(app, pixel, box))
        return;
    // The left half of "< 60% >" turns it down, with some room to spare.
    paint::Font& font = app.art.font();
    const int width = font.width(value_text(font, box.w, selected_), 2);
    const int from_right = box.right() - value_margin - pixel.x;
    const bool lowers =
        items_[selected_].adjust && from_right > width / 2 && from_right < width + 24;
    press(app, {{}, {lowers ? Action::menu_left : Action::confirm}, {}});
}

std::string Menu::value_text(paint::Font& font, int width, std::size_t index) const {
    const MenuItem& item = items_[index];
    if (!item.value)
        return "";
    const std::string value = font.shorten(item.value(), 2, width - font.width(item.label, 2) - 72);
    return index == selected_ && item.adjust ? "< " + value + " >" : value;
}

void Menu::draw(paint::Canvas& canvas, paint::Art& art, Rect box) const {
    paint::Font& font = art.font();
    for (std::size_t index = 0; index < items_.size(); ++index) {
        const Rect row = box_of(font, index, box);
        const bool selected = index == selected_;
        const paint::Color color = selected ? paint::color::gold : paint::color::cream;
        if (selected) {
            canvas.fill(row, paint::color::slate.faded(110));
            canvas.draw_at(art.prop(paint::prop::cursor), {row.x, row.y - 1});
        }
        font.draw(canvas, font.shorten(items_[index].label, 2, row.w - cursor_room),
                  {row.x + cursor_room, row.y + 4}, {color});
        font.draw(canvas, value_text(font, row.w, index), {row.right() - value_margin, row.y + 4},
                  {selected ? color : paint::color::silver, 2, Align::right});
    }
}

void MenuScreen::press(const Press& press) {
    if (content_.intercept && content_.intercept(press))
        return;
    if (press.is(Action::confirm) || !(press.is(Action::back) || press.is(Action::pause)))
        menu_.press(app_, press);
    else if (content_.back)
        content_.back();
    else
        app_.pop();
}

int MenuScreen::panel_width() const {
    paint::Font& font = app_.art.font();
    int widest = std::max(font.width(content_.heading, 4), menu_.least_width(font));
    for (const std::string& line : content_.lines)
        widest = std::max(widest, font.width(line, 2));
    return std::clamp(widest + 48, content_.width, view::screen.w);
}

Rect MenuScreen::panel() const {
    const int text_height = content_.lines.empty()
                                ? 0
                                : static_cast<int>(content_.lines.size()) * menu_line_height + 12;
    const int height = 88 + text_height + menu_.height();
    const int width = panel_width();
    return {(view::screen.w - width) / 2, (view::screen.h - height) / 2, width, height};
}

Rect MenuScreen::menu_box() const {
    return {panel().x + 16, panel().bottom() - 18 - menu_.height(), panel().w - 32, menu_.height()};
}

void MenuScreen::draw(paint::Canvas& canvas, float /*part*/, bool on_top) {
    if (!on_top)
        return;
    canvas.fill(view::whole_screen, paint::color::ink.faded(110));
    view::draw_panel(canvas, panel());

    paint::Font& font = app_.art.font();
    Point pen{panel().center().x, panel().y + 14};
    font.draw(canvas, content_.heading, pen, {paint::color::gold, 4, Align::center, true});
    pen.y += 56;
    for (const std::string& line : content_.lines) {
        font.draw(canvas, font.shorten(line, 2, panel().w - 32), pen,
                  {paint::color::silver, 2, Align::center});
        pen.y += menu_line_height;
    }
    menu_.draw(canvas, app_.art, menu_box());
}

void MenuScreen::reword() {
    if (!content_.again)
        return;
    const Content fresh = content_.again();
    content_.heading = fresh.heading;
    content_.lines = fresh.lines;
    menu_.take_labels(fresh.items);
}

void MenuScreen::leave() {
    if (content_.leave)
        content_.leave();
}

void open_menu(App& app, MenuScreen::Content content) {
    app.push(std::make_shared<MenuScreen>(app, std::move(content)));
}

} // namespace ledgehop::app
