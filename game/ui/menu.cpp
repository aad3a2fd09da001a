#include "ui/menu.hpp"

#include "ui/drawing.hpp"
#include "ui/geometry.hpp"
#include "ui/panel_screen.hpp"

#include <algorithm>
#include <utility>

namespace ledgehop::ui {
namespace {

void compose_menu(Widgets& widgets, const Menu& menu) {
    constexpr int line_height = 26;
    paint::Font& font = widgets.font;
    const int widest = std::max({font.width(menu.heading, 4), widgets.menu_width(menu.items),
                                 widest_line(font, menu.lines)});
    const int width = std::clamp(widest + 48, menu.width, screen.w);
    const int text_height =
        menu.lines.empty() ? 0 : static_cast<int>(menu.lines.size()) * line_height + 12;
    const int height =
        88 + text_height + static_cast<int>(menu.items.size()) * Widgets::menu_row_height;
    const Rect box{(screen.w - width) / 2, (screen.h - height) / 2, width, height};

    widgets.framed_panel(box);
    font.draw(widgets.canvas, menu.heading, {box.center().x, box.y + 14},
              {paint::color::gold, 4, paint::Align::center, true});
    for (int y = box.y + 70; const std::string& line : menu.lines) {
        font.draw(widgets.canvas, font.shorten(line, 2, width - 32), {box.center().x, y},
                  {paint::color::silver, 2, paint::Align::center});
        y += line_height;
    }
    widgets.menu(menu.items, {box.x + 16, box.y + 70 + text_height, width - 32, 0});
}

class MenuScreen : public PanelScreen {
public:
    MenuScreen(ScreenContext& ui, Menu menu) : PanelScreen{ui}, menu_{std::move(menu)} {}

    [[nodiscard]] std::string name() const override { return menu_.name; }

    void press(const Press& press) override {
        if (menu_.intercept && menu_.intercept(press))
            return;
        if (press.is(Action::confirm) || !(press.is(Action::back) || press.is(Action::pause)))
            PanelScreen::press(press);
        else if (menu_.back)
            menu_.back();
        else
            ui_.screens.pop();
    }

    void draw(paint::Canvas& canvas, float /*part*/, bool on_top) override {
        if (on_top)
            draw_as_dialog(canvas);
    }

    void leave() override {
        if (menu_.leave)
            menu_.leave();
    }

private:
    void compose(Widgets& widgets) override {
        compose_menu(widgets, menu_.rebuild ? menu_.rebuild() : menu_);
    }

    Menu menu_;
};

} // namespace

void open_menu(ScreenContext& ui, Menu menu) {
    ui.screens.push(std::make_shared<MenuScreen>(ui, std::move(menu)));
}

MenuItem closing_item(ScreenContext& ui, std::string label) {
    return {std::move(label), [&ui] { ui.screens.pop(); }};
}

} // namespace ledgehop::ui
