#include "app/editor/widgets.hpp"

#include "view/screen.hpp"

namespace ledgehop::app {

namespace color = paint::color;

bool attempt(App& app, const Callback& deed) {
    try {
        deed();
        return true;
    } catch (const std::runtime_error& error) {
        app.warn(error.what());
        return false;
    }
}

void Widgets::panel(Rect box) {
    canvas.fill(box, color::ink);
    canvas.outline(box, color::slate);
    if (hotspot(box, {}, ""))
        is_over_panel = true;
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

void Widgets::button(Point& pen, Button button, int width) {
    constexpr int padding = 6;
    const Rect box{pen.x, pen.y + 1, width > 0 ? width : font.width(button.label, 1) + 2 * padding,
                   row_height - 2};
    const bool is_enabled = static_cast<bool>(button.deed);
    const bool is_hot = hotspot(box, std::move(button.deed), std::move(button.tip)) && is_enabled;
    canvas.fill(box, button.is_on ? color::gold : is_hot ? color::slate : color::night);
    text(button.label, pen + Point{padding, 0}, box.w - padding - 2,
         button.is_on ? color::ink
         : is_enabled ? color::cream
                      : color::slate);
    pen.x += box.w + 3;
}

bool Widgets::hotspot(Rect box, Callback on_click, std::string about) {
    if (!view::is_over(pointer_, box))
        return false;
    deed = std::move(on_click);
    tip = std::move(about);
    return true;
}

bool PanelScreen::click_panels(Point pixel) {
    pointer_ = pixel;
    paint::Canvas unseen{{}};
    Widgets widgets{unseen, app_.art.font(), pixel};
    compose(widgets);
    app_.notices.dismiss_problems();
    if (widgets.deed)
        attempt(app_, widgets.deed);
    return widgets.is_over_panel;
}

bool PanelScreen::is_over_panel(Point pixel) {
    paint::Canvas unseen{{}};
    Widgets widgets{unseen, app_.art.font(), pixel};
    compose(widgets);
    return widgets.is_over_panel;
}

void PanelScreen::draw_panels(paint::Canvas& canvas) {
    Widgets widgets{canvas, app_.art.font(), pointer_};
    compose(widgets);
}

} // namespace ledgehop::app
