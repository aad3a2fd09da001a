#include "app/menus/menu.hpp"

#include "view/screen.hpp"
#include "view/widgets.hpp"

#include <utility>

namespace ledgehop::app {

namespace {

constexpr int menu_line_height = 26;
constexpr int value_margin = 12;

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
        if (!view::is_over(pixel, box_of(index, box)))
            continue;
        if (std::exchange(selected_, index) != index)
            app.audio.play("menu_move");
        return true;
    }
    return false;
}

Rect Menu::box_of(std::size_t index, Rect box) const {
    const int place = static_cast<int>(index);
    const int width = box.w / static_cast<int>(items_.size());
    return layout_ == Layout::row ? Rect{box.x + place * width, box.y, width, row_height}
                                  : Rect{box.x, box.y + place * row_height, box.w, row_height};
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
        const Rect row = box_of(index, box);
        const bool selected = index == selected_;
        const paint::Color color = selected ? paint::color::gold : paint::color::cream;
        if (selected) {
            canvas.fill(row, paint::color::slate.faded(110));
            canvas.draw_at(art.prop(paint::prop::cursor), {row.x, row.y - 1});
        }
        font.draw(canvas, font.shorten(items_[index].label, 2, row.w - 36), {row.x + 36, row.y + 4},
                  {color});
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

Rect MenuScreen::panel() const {
    const int text_height = content_.lines.empty()
                                ? 0
                                : static_cast<int>(content_.lines.size()) * menu_line_height + 12;
    const int height = 88 + text_height + menu_.height();
    return {(view::screen.w - content_.width) / 2, (view::screen.h - height) / 2, content_.width,
            height};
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
