#include "app/play/results_screen.hpp"

#include "app/play/tally.hpp"
#include "base/messages.hpp"
#include "ui/geometry.hpp"
#include "ui/panel_screen.hpp"

namespace ledgehop::app {
namespace {

class ResultsScreen : public ui::PanelScreen {
public:
    ResultsScreen(ui::ScreenContext& ui, StageResults results, ui::Menu menu, Rect hero)
        : PanelScreen{ui}, heading_{results.is_secret ? tr("Secret exit!") : tr("Stage clear!")},
          tally_{std::move(results)}, menu_{std::move(menu)} {
        const int height = heading_height + tally_.height() + 24 +
                           static_cast<int>(menu_.items.size()) * ui::Widgets::menu_row_height;
        const int width = Tally::width + 32;
        panel_ = {hero.center().x > ui::screen.w / 2 ? 8 : ui::screen.w - width - 8,
                  std::max((ui::screen.h - height) / 2, 0), width, height};
    }

    [[nodiscard]] std::string name() const override { return menu_.name; }

    void press(const ui::Press& press) override {
        if (menu_.intercept(press))
            return;
        const bool confirms = press.is(ui::Action::confirm);
        if (!confirms && (press.is(ui::Action::back) || press.is(ui::Action::pause)))
            return menu_.back();
        if (tally_.is_finished() || !confirms)
            PanelScreen::press(press);
        if (confirms || press.is(ui::Action::up) || press.is(ui::Action::down))
            tally_.finish();
    }

    void click(Point pixel) override {
        const bool is_on_item = static_cast<bool>(widgets_at(pixel).action);
        tally_.finish();
        if (is_on_item)
            PanelScreen::click(pixel);
    }

    void tick(bool /*on_top*/) override {
        if (++ticks_ > slide_ticks)
            tally_.tick(ui_, tally_corner());
    }

    void draw(paint::Canvas& canvas, float part, bool /*on_top*/) override {
        const float left = tally_.is_finished()
                               ? 0
                               : std::max(slide_ticks - static_cast<float>(ticks_) - part, 0.F);
        const auto slide = static_cast<int>(left * left * 4.6F);
        canvas.look_from({panel_.x < panel_.w ? slide : -slide, 0});
        draw_widgets(canvas);
        tally_.draw(canvas, ui_.art, tally_corner(), part);
    }

private:
    static constexpr int heading_height = 92;
    static constexpr int slide_ticks = 10;

    [[nodiscard]] Point tally_corner() const { return {panel_.x + 16, panel_.y + heading_height}; }

    void compose(ui::Widgets& widgets) override {
        paint::Font& font = widgets.font;
        widgets.framed_panel(panel_);
        font.draw(widgets.canvas, heading_, {panel_.center().x, panel_.y + 12},
                  {paint::color::gold, 4, paint::Align::center, true});
        font.draw(widgets.canvas, font.shorten(menu_.heading, 2, Tally::width),
                  {panel_.center().x, panel_.y + 64},
                  {paint::color::silver, 2, paint::Align::center});
        widgets.menu(menu_.items,
                     {panel_.x + 16, tally_corner().y + tally_.height() + 8, Tally::width, 0});
    }

    std::string heading_;
    Tally tally_;
    ui::Menu menu_;
    Rect panel_;
    int ticks_ = 0;
};

} // namespace

void open_results(ui::ScreenContext& ui, StageResults results, ui::Menu menu, Rect hero) {
    ui.screens.push(std::make_shared<ResultsScreen>(ui, std::move(results), std::move(menu), hero));
}

} // namespace ledgehop::app
