#include "app/menus/title_screen.hpp"

#include "app/menus/options_menus.hpp"
#include "app/menus/select_screen.hpp"
#include "base/messages.hpp"
#include "view/screen.hpp"
#include "view/widgets.hpp"

namespace ledgehop::app {

TitleScreen::TitleScreen(App& app)
    : app_{app},
      menu_{{{tr("Play"),
              [&app] { app.go_to(std::make_shared<SelectScreen>(app, app.launch.packs.front())); }},
             {tr("Options"), [&app] { open_options(app); }},
             {tr("Quit"), [&app] { app.quit(); }}}},
      demo_{app, app.launch.packs.front()} {}

void TitleScreen::tick(bool /*on_top*/) {
    app_.music = "title";
    demo_.tick();
}

void TitleScreen::draw(paint::Canvas& canvas, float part, bool on_top) {
    demo_.draw(canvas, part);
    if (!on_top)
        return;
    const Rect logo = app_.art.logo();
    canvas.draw_at(logo, {view::screen.w / 2 - logo.w, 26});

    // To one side, since the demo's hero is in the middle.
    const Rect panel{40, 190, 200, menu_.height() + 24};
    view::draw_panel(canvas, panel);
    menu_.draw(canvas, app_.art, panel.grown(-12, -12));
    app_.art.font().draw(canvas, tr("Enter or {} to choose", app_.controls.hint_for("jump")),
                         {view::screen.w / 2, view::screen.h - 36},
                         {.align = paint::Align::center, .outlined = true});
}

} // namespace ledgehop::app
