#include "app/menus/title_screen.hpp"

#include "app/menus/options_menus.hpp"
#include "app/menus/packs_screen.hpp"
#include "base/messages.hpp"
#include "ui/geometry.hpp"

#include <algorithm>

namespace ledgehop::app {
namespace {

/// The pack that was last played. Null if that is the first pack, or is gone.
const ListedPack* other_pack_played(const GameData& data) {
    const std::vector<ListedPack>& packs = data.launch.packs;
    const auto last = std::ranges::find(packs, data.profile.settings.last_pack, &ListedPack::id);
    return last != packs.end() && last != packs.begin() ? &*last : nullptr;
}

} // namespace

TitleScreen::TitleScreen(ui::ScreenContext& ui, Router& router, GameData& data)
    : PanelScreen{ui, other_pack_played(data) != nullptr ? 1U : 0U}, router_{router}, data_{data},
      demo_{ui.art, data.registry, data.launch.packs.front()} {}

void TitleScreen::compose(ui::Widgets& widgets) {
    const std::vector<ListedPack>& packs = data_.launch.packs;
    std::vector<ui::MenuItem> items;
    const auto offer = [&](const ListedPack& pack) {
        items.push_back({packs.size() > 1 ? pack.shown_title() : tr("Play"),
                         [this, &pack] { router_.show_stage_select(pack, std::nullopt); }});
    };
    offer(packs.front());
    if (const ListedPack* last = other_pack_played(data_); packs.size() > 1)
        offer(last != nullptr ? *last : packs[1]);
    items.push_back({tr("Options"), [this] { open_options(ui_, data_); }});
    items.push_back(
        {tr("Make"), [this] { ui_.notices.try_or_warn([this] { router_.open_editor(); }); }});
    items.push_back({tr("Packs"), [this] { open_packs_screen(ui_, router_, data_); }});
    if (data_.launch.can_quit)
        items.push_back({tr("Quit"), [this] { ui_.screens.clear(); }});

    // The menu lies along the bottom, where the demo has only ground.
    constexpr Rect box{40, 498, 880, ui::Widgets::menu_row_height};
    widgets.framed_panel(box.grown(40, 12));
    widgets.menu_bar(items, box);
    widgets.font.draw(widgets.canvas, tr("Enter or {} to choose", ui_.controls.hint_for("jump")),
                      {ui::screen.w / 2, box.y - 28},
                      {.scale = 1, .align = paint::Align::center, .outlined = true});
}

void TitleScreen::tick(bool /*on_top*/) {
    ui_.sounds.music = {"title"};
    demo_.tick();
}

void TitleScreen::draw(paint::Canvas& canvas, float part, bool on_top) {
    demo_.draw(canvas, part);
    if (!on_top)
        return;
    const Rect logo = ui_.art.logo();
    canvas.draw_at(logo, {ui::screen.w / 2 - logo.w, 8});
    draw_widgets(canvas);
}

} // namespace ledgehop::app
