#include "app/menus/menu.hpp"

#include "view/screen.hpp"
#include "view/widgets.hpp"

namespace ledgehop::app {

using paint::Align;

void Menu::press(App& app, const Press& press) {
    const MenuItem& item = items_.at(selected_);
    const bool sideways = press.is(Action::menu_left) || press.is(Action::menu_right);
    if (press.is(Action::up) || press.is(Action::down)) {
        selected_ = (selected_ + (press.is(Action::up) ? items_.size() - 1 : 1)) % items_.size();
        app.audio.play("menu_move");
    } else if (press.is(Action::confirm) && item.choose) {
        app.audio.play("menu_confirm");
        item.choose();
    } else if ((sideways || press.is(Action::confirm)) && item.adjust) {
        item.adjust(press.is(Action::menu_left) ? -1 : 1);
        app.audio.play("menu_move");
    }
}

void Menu::draw(paint::Canvas& canvas, paint::Art& art, Rect box) const {
    paint::Font& font = art.font();
    Rect row{box.x, box.y, box.w, row_height};
    for (const MenuItem& item : items_) {
        const bool selected = &item == &items_[selected_];
        const paint::Color color = selected ? paint::color::gold : paint::color::cream;
        if (selected) {
            canvas.fill(row, paint::color::slate.faded(110));
            canvas.draw_at(art.prop(paint::prop::cursor), {row.x, row.y - 1});
        }
        const int label_width = font.draw(canvas, item.label, {row.x + 36, row.y + 4}, {color});
        if (item.value) {
            const std::string value = font.shorten(item.value(), 2, row.w - label_width - 72);
            font.draw(canvas, selected && item.adjust ? "< " + value + " >" : value,
                      {row.right() - 12, row.y + 4},
                      {selected ? color : paint::color::silver, 2, Align::right});
        }
        row.y += row_height;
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

void MenuScreen::draw(paint::Canvas& canvas, float /*part*/, bool on_top) {
    if (!on_top)
        return;
    constexpr int line_height = 26;
    const int text_height =
        content_.lines.empty() ? 0 : static_cast<int>(content_.lines.size()) * line_height + 12;
    const int height = 88 + text_height + menu_.height();
    const Rect panel{(view::screen.w - content_.width) / 2, (view::screen.h - height) / 2,
                     content_.width, height};
    canvas.fill(view::whole_screen, paint::color::ink.faded(110));
    view::draw_panel(canvas, panel);

    paint::Font& font = app_.art.font();
    Point pen{panel.center().x, panel.y + 14};
    font.draw(canvas, content_.heading, pen, {paint::color::gold, 4, Align::center, true});
    pen.y += 56;
    for (const std::string& line : content_.lines) {
        font.draw(canvas, font.shorten(line, 2, panel.w - 32), pen,
                  {paint::color::silver, 2, Align::center});
        pen.y += line_height;
    }
    menu_.draw(canvas, app_.art, {panel.x + 16, panel.y + 70 + text_height, panel.w - 32, 0});
}

void MenuScreen::leave() {
    if (content_.leave)
        content_.leave();
}

void open_menu(App& app, MenuScreen::Content content) {
    app.push(std::make_shared<MenuScreen>(app, std::move(content)));
}

} // namespace ledgehop::app
