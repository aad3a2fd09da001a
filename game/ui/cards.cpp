#include "ui/cards.hpp"

#include "base/messages.hpp"
#include "ui/dialog_screen.hpp"
#include "ui/geometry.hpp"

namespace ledgehop::ui {
namespace {

namespace color = paint::color;

void compose_card(Widgets& widgets, const Card& card, Rect box, Size picture) {
    const bool is_icon = picture.h > 0 && picture.w <= tile_size;
    const int picture_top = is_icon ? box.y : box.y + 2;
    const Point second_line{box.x + 4, box.bottom() - Widgets::row_height};
    const Rect face{box.x, box.y, box.w, card.buttons.empty() ? box.h : second_line.y - box.y};
    widgets.canvas.fill(box, color::night);
    if (widgets.hotspot(face.grown(1, 1), card.action, card.tip) && card.action)
        widgets.canvas.fill(face, color::slate);
    if (card.draw_picture)
        card.draw_picture(widgets.canvas,
                          {box.center().x - picture.w / 2, picture_top, picture.w, picture.h});
    const std::string label = widgets.font.shorten(card.label, 1, box.w - (is_icon ? 0 : 8));
    widgets.font.draw(
        widgets.canvas, label,
        {is_icon ? box.center().x : box.x + 4, picture_top + picture.h + (is_icon ? 0 : 2)},
        {card.is_on ? color::gold : color::cream, 1,
         is_icon ? paint::Align::center : paint::Align::left});
    if (card.is_on)
        widgets.canvas.outline(box.grown(1, 1), color::gold, 2);

    Point position{box.right(), second_line.y};
    for (const Button& button : card.buttons)
        position.x -= widgets.font.width(button.label, 1) + 15;
    if (!card.note.empty())
        widgets.text(card.note, second_line, position.x - second_line.x - 4, color::silver);
    if (!card.buttons.empty())
        widgets.canvas.fill(
            {position.x - 2, position.y, box.right() - position.x + 2, Widgets::row_height},
            color::ink);
    for (const Button& button : card.buttons)
        widgets.button(position, button);
}

class ChooserScreen : public DialogScreen {
public:
    ChooserScreen(ScreenContext& ui, Chooser chooser)
        : DialogScreen{ui}, chooser_{std::move(chooser)} {}

    [[nodiscard]] std::string name() const override { return chooser_.name; }

    void tick(bool on_top) override {
        DialogScreen::tick(on_top);
        if (chooser_.tick)
            chooser_.tick();
    }

private:
    void compose(Widgets& widgets) override {
        const Size card = chooser_.size.whole;
        const int count = static_cast<int>(chooser_.cards.size());
        const int columns = std::clamp(count, 480 / card.w, 920 / card.w);
        const int height = std::min((count + columns - 1) / columns * card.h, 420);
        const Rect area{(screen.w - columns * card.w) / 2, (status_bar.y + 34 - height) / 2,
                        columns * card.w, height};
        widgets.panel({area.x - 10, area.y - 38, area.w + 18, area.h + 46});
        compose_cards(widgets, area, chooser_.size, first_row_, chooser_.cards.size(),
                      [this](std::size_t index) {
                          Card shown = chooser_.cards[index];
                          shown.action = [&ui = ui_, action = shown.action] {
                              ui.screens.pop();
                              action();
                          };
                          return shown;
                      });
        widgets.heading(chooser_.heading, {area.x, area.y - 32}, area.w - 90);
        Point corner{area.right() - 82, area.y - 30};
        widgets.button(corner, close_button(tr("Cancel")), 80);
    }

    Chooser chooser_;
};

} // namespace

void compose_cards(Widgets& widgets, Rect area, CardSize size, int& first_row, std::size_t count,
                   const std::function<Card(std::size_t)>& card_at) {
    const int columns = area.w / size.whole.w;
    const int all = static_cast<int>(count);
    const int rows = (all + columns - 1) / columns;
    const bool scrolls = rows * size.whole.h > area.h;
    const int shown_rows =
        std::max((area.h - (scrolls ? Widgets::row_height : 0)) / size.whole.h, 1);
    first_row = std::clamp(first_row, 0, std::max(rows - shown_rows, 0));
    const int first = first_row * columns;
    for (int index = first; index < std::min(all, first + shown_rows * columns); ++index)
        compose_card(widgets, card_at(static_cast<std::size_t>(index)),
                     {area.x + index % columns * size.whole.w,
                      area.y + (index - first) / columns * size.whole.h, size.whole.w - 2,
                      size.whole.h - 2},
                     size.picture);
    if (!scrolls)
        return;

    const auto turning = [&first_row](bool can, int by) {
        return can ? Callback{[&first_row, by] { first_row += by; }} : Callback{};
    };
    Point position{area.x, area.bottom() - Widgets::row_height};
    widgets.button(position, {tr("Previous"), turning(first_row > 0, -shown_rows)}, 96);
    widgets.button(position, {tr("More"), turning(first_row + shown_rows < rows, shown_rows)}, 96);
}

void open_chooser(ScreenContext& ui, Chooser chooser) {
    ui.screens.push(std::make_shared<ChooserScreen>(ui, std::move(chooser)));
}

} // namespace ledgehop::ui
