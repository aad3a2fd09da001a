#include "app/menus/ending_screen.hpp"

#include "app/menus/select_screen.hpp"
#include "app/stage_records.hpp"
#include "base/messages.hpp"
#include "base/numbers.hpp"
#include "paint/backdrop.hpp"
#include "paint/figures.hpp"
#include "paint/terrain.hpp"
#include "sim/input_track.hpp"
#include "view/screen.hpp"
#include "view/widgets.hpp"

namespace ledgehop::app {
namespace {

using paint::Align;
using view::screen;

constexpr int road_columns = 2048;
constexpr int road_row = 14;
/// A key that is still being mashed from the last fight should not skip it.
constexpr int ticks_before_leaving = 90;

level::StageMap make_road() {
    std::vector<level::Tiles> cells(std::size_t{road_columns} * road_row);
    cells.resize(cells.size() + road_columns, level::tile::solid);
    return {road_columns, std::move(cells), {}};
}

std::string describe_totals(const App& app, const ListedPack& pack, const level::Catalog& catalog) {
    std::int64_t ticks = 0;
    std::int64_t coins = 0;
    std::int64_t coins_in_pack = 0;
    bool assisted = false;
    for (std::size_t stage = 0; stage < pack.pack.stages.size(); ++stage) {
        const formats::StageRecord record =
            present_record(app, pack, stage, catalog).value_or(formats::StageRecord{});
        ticks += record.best_ticks.value_or(record.assisted_ticks.value_or(0));
        assisted = assisted || !record.best_ticks;
        coins += record.coins;
        coins_in_pack += record.coins_on_stage;
    }
    const std::string time =
        view::format_time(static_cast<int>(std::min<std::int64_t>(ticks, sim::longest_run_ticks)));
    return assisted ? tr("{} of {} coins, in {} (assisted)", coins, coins_in_pack, time)
                    : tr("{} of {} coins, in {}", coins, coins_in_pack, time);
}

} // namespace

EndingScreen::EndingScreen(App& app, const ListedPack& pack)
    : app_{app}, pack_{pack}, lines_{app.art.font().wrap(pack.pack.ending, 2, 600)},
      catalog_{app.catalog_for(pack)}, road_{make_road()} {
    lines_.resize(std::min<std::size_t>(lines_.size(), 4));
    lines_.push_back(describe_totals(app, pack, catalog_));
    sheets_ = app.art.enemy_sheets(catalog_);
}

void EndingScreen::press(const Press& press) {
    if (press.is(Action::confirm) || press.is(Action::back))
        click({});
}

void EndingScreen::click(Point /*pixel*/) {
    if (ticks_ >= ticks_before_leaving)
        app_.go_to(std::make_shared<SelectScreen>(app_, pack_));
}

void EndingScreen::tick(bool /*on_top*/) {
    app_.music = {"title"};
    fireworks_.advance();
    const auto roll = [&](int sides) {
        return static_cast<int>(base::next_random(random_) >> 8U) % sides;
    };
    if (++ticks_ % 14 == 0)
        fireworks_.burst(app_.art, paint::prop::sparkle, {roll(screen.w), 30 + roll(280)}, 10);
}

void EndingScreen::draw_parade(paint::Canvas& canvas, Point leader) {
    canvas.draw_at(app_.art.hero().at(paint::running_frame(ticks_)), {leader.x, leader.y - 47});
    int x = leader.x - 24;
    for (const std::string& name : pack_.pack.required_kinds) {
        const std::optional<std::size_t> index = catalog_.index_of(name);
        if (!index)
            continue;
        const level::KindInfo& kind = catalog_.kinds[*index];
        sim::EnemyView marcher{*index, kind.body, {}};
        const int beat = (ticks_ + static_cast<int>(*index) * 7) % 40;
        x -= marcher.body.box.w + 26;
        marcher.body.box = marcher.body.box.moved(x, leader.y - marcher.body.box.h -
                                                         std::max(beat * (20 - beat) / 10, 0));
        marcher.body.facing = Facing::right;
        paint::paint_enemy(canvas, app_.art.font(), kind, sheets_[*index], marcher, ticks_);
    }
}

void EndingScreen::draw(paint::Canvas& canvas, float part, bool /*on_top*/) {
    const paint::Theme theme = app_.art.theme({});
    const int walked =
        view::between(2 * ticks_, 2 * ticks_ + 2, part) % (road_.bounds().w - screen.w);
    paint::paint_backdrop(canvas, theme, {walked, 0});
    fireworks_.draw(canvas, part);
    canvas.look_from({walked, 0});
    paint::paint_terrain(canvas, physics::Terrain{road_}, theme);
    canvas.look_from({});
    draw_parade(canvas, {820, road_row * tile_size});

    paint::Font& font = app_.art.font();
    font.draw(canvas, tr("The End"), {screen.w / 2, 36},
              {paint::color::gold, 8, Align::center, true});
    const Rect panel{screen.w / 2 - 324, 150, 648, static_cast<int>(lines_.size()) * 28 + 28};
    view::draw_panel(canvas, panel);
    Point pen{screen.w / 2, panel.y + 16};
    for (const std::string& line : lines_) {
        font.draw(
            canvas, line, pen,
            {&line == &lines_.back() ? paint::color::gold : paint::color::cream, 2, Align::center});
        pen.y += 28;
    }
    if (ticks_ >= ticks_before_leaving)
        font.draw(canvas, tr("Thank you for playing!"), {screen.w / 2, 492},
                  {paint::color::cream, 2, Align::center, true});
}

} // namespace ledgehop::app
