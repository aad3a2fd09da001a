#include "app/menus/title_screen.hpp"

#include "app/editor/opening.hpp"
#include "app/editor/widgets.hpp"
#include "app/menus/options_menus.hpp"
#include "app/menus/select_screen.hpp"
#include "base/messages.hpp"
#include "view/screen.hpp"
#include "view/widgets.hpp"

#include <algorithm>

namespace ledgehop::app {

namespace {

const ListedPack& last_pack(const App& app) {
    const auto found =
        std::ranges::find(app.launch.packs, app.profile.settings.last_pack, &ListedPack::id);
    return found != app.launch.packs.end() ? *found : app.launch.packs.front();
}

} // namespace

TitleScreen::TitleScreen(App& app)
    : app_{app},
      menu_{
          {{tr("Play"), [&app] { app.go_to(std::make_shared<SelectScreen>(app, last_pack(app))); }},
           {tr("Options"), [&app] { open_options(app); }},
           {tr("Make"), [&app] { attempt(app, [&] { start_editing(app, app.launch.files); }); }},
           {tr("Quit"), [&app] { app.quit(); }}}},
      demo_{app, app.launch.packs.front()} {}

void TitleScreen::tick(bool /*on_top*/) {
    app_.music = {"title"};
    demo_.tick();
}

void TitleScreen::draw(paint::Canvas& canvas, float part, bool on_top) {
    demo_.draw(canvas, part);
    if (!on_top)
        return;
    const Rect logo = app_.art.logo();
    canvas.draw_at(logo, {view::screen.w / 2 - logo.w, 26});

    view::draw_panel(canvas, menu_box().grown(12, 12));
    menu_.draw(canvas, app_.art, menu_box());
    app_.art.font().draw(canvas, tr("Enter or {} to choose", app_.controls.hint_for("jump")),
                         {view::screen.w / 2, view::screen.h - 36},
                         {.align = paint::Align::center, .outlined = true});
}

} // namespace ledgehop::app
