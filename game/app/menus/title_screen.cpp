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

/// The pack that was last played, unless that is the first.
const ListedPack* other_pack_played(const App& app) {
    const std::vector<ListedPack>& packs = app.launch.packs;
    const auto last = std::ranges::find(packs, app.profile.settings.last_pack, &ListedPack::id);
    return last != packs.end() && last != packs.begin() ? &*last : nullptr;
}

/// It offers the first pack, and the other that was last played.
std::vector<MenuItem> title_items(App& app) {
    const std::vector<ListedPack>& packs = app.launch.packs;
    const auto offer = [&app](const ListedPack& pack, std::string label) {
        return MenuItem{std::move(label),
                        [&app, &pack] { app.go_to(std::make_shared<SelectScreen>(app, pack)); }};
    };
    std::vector<MenuItem> items{
        offer(packs.front(), packs.size() > 1 ? packs.front().shown_title() : tr("Play"))};
    if (packs.size() > 1) {
        const ListedPack* last = other_pack_played(app);
        const ListedPack& other = last != nullptr ? *last : packs[1];
        items.push_back(offer(other, other.shown_title()));
    }
    items.push_back({tr("Options"), [&app] { open_options(app); }});
    items.push_back(
        {tr("Make"), [&app] { attempt(app, [&] { start_editing(app, app.launch.files); }); }});
    items.push_back({tr("Quit"), [&app] { app.quit(); }});
    return items;
}

} // namespace

TitleScreen::TitleScreen(App& app)
    : app_{app},
      menu_{title_items(app), Menu::Layout::row, other_pack_played(app) != nullptr ? 1U : 0U},
      demo_{app, app.launch.packs.front()} {}

void TitleScreen::reword() {
    menu_.take_labels(title_items(app_));
}

void TitleScreen::tick(bool /*on_top*/) {
    app_.music = {"title"};
    demo_.tick();
}

void TitleScreen::draw(paint::Canvas& canvas, float part, bool on_top) {
    demo_.draw(canvas, part);
    if (!on_top)
        return;
    const Rect logo = app_.art.logo();
    canvas.draw_at(logo, {view::screen.w / 2 - logo.w, 8});

    view::draw_panel(canvas, menu_box().grown(40, 12));
    menu_.draw(canvas, app_.art, menu_box());
    app_.art.font().draw(canvas, tr("Enter or {} to choose", app_.controls.hint_for("jump")),
                         {view::screen.w / 2, menu_box().y - 28},
                         {.scale = 1, .align = paint::Align::center, .outlined = true});
}

} // namespace ledgehop::app
