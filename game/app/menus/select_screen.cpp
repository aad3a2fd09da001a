#include "app/menus/select_screen.hpp"

#include "app/menus/stage_menus.hpp"
#include "app/menus/title_screen.hpp"
#include "base/messages.hpp"
#include "paint/backdrop.hpp"
#include "paint/figures.hpp"
#include "view/screen.hpp"
#include "view/widgets.hpp"

#include <utility>

namespace ledgehop::app {
namespace {

using paint::Align;
namespace color = paint::color;

constexpr std::size_t card_columns = 4;
constexpr std::size_t cards_a_page = 12;
constexpr Size card{216, 128};
constexpr int card_gap = 12;

/// A strip of the stage's own scenery, with a floor of its tiles.
void draw_vignette(paint::Canvas& canvas, const paint::Theme& theme, Rect box, std::size_t stage) {
    for (const Rect layer : theme.backdrop)
        canvas.draw(
            {layer.x + static_cast<int>(stage % card_columns) * 88, layer.y + 120, box.w, box.h},
            box);
    const Rect floor = theme.tiles.at(paint::tile::open_above);
    for (int x = box.x; x < box.right(); x += tile_size) {
        const int width = std::min(tile_size, box.right() - x);
        canvas.draw({floor.x, floor.y, width / 2, 7}, {x, box.bottom() - 14, width, 14});
    }
}

void draw_record(paint::Canvas& canvas, paint::Art& art, const formats::StageRecord& record,
                 Point at) {
    const std::string time = record.best_ticks
                                 ? view::format_time(*record.best_ticks)
                                 : view::format_time(record.assisted_ticks.value_or(0)) + "*";
    view::draw_counter(canvas, art, paint::prop::clock_icon, time, at,
                       record.best_ticks ? color::cream : color::silver);
    view::draw_counter(
        canvas, art, paint::prop::coin_icon,
        record.coins == record.coins_on_stage ? tr("All") : std::to_string(record.coins),
        at + Point{126, 0}, record.coins == record.coins_on_stage ? color::gold : color::cream);
}

std::string describe_record(const std::optional<formats::StageRecord>& record) {
    if (!record)
        return tr("Not cleared yet");
    std::string text = tr("{} of {} coins", record->coins, record->coins_on_stage);
    if (record->best_ticks)
        text += "     " + tr("Best {}", view::format_time(*record->best_ticks));
    if (record->assisted_ticks)
        text += "     *" +
                tr("With an assist or rewind {}", view::format_time(*record->assisted_ticks));
    return text;
}

} // namespace

SelectScreen::SelectScreen(App& app, const ListedPack& pack, std::optional<std::size_t> stage)
    : app_{app} {
    show_pack(pack);
    selected_ = stage.value_or(selected_);
}

void SelectScreen::show_pack(const ListedPack& pack) {
    pack_ = &pack;
    themes_.clear();
    for (const formats::PackStage& stage : pack.pack.stages) {
        try {
            themes_.push_back(&app_.art.theme(stage.theme));
        } catch (const std::runtime_error&) {
            // Starting the stage will say what is wrong.
            themes_.push_back(&app_.art.theme(formats::default_theme));
        }
    }
    for (selected_ = 0; selected_ + 1 < stage_count() && is_cleared(selected_);)
        ++selected_;
}

bool SelectScreen::is_cleared(std::size_t stage) const {
    return app_.profile.record_of(pack_->key_of(stage)).has_value();
}

bool SelectScreen::is_open(std::size_t stage) const {
    return stage == 0 || is_cleared(stage) || is_cleared(stage - 1);
}

void SelectScreen::press(const Press& press) {
    if (press.is(Action::confirm) && on_heading_)
        on_heading_ = false;
    else if (press.is(Action::confirm))
        start_selected();
    else if (press.is(Action::back))
        app_.go_to(std::make_shared<TitleScreen>(app_));
    else
        move(press);
}

void SelectScreen::move(const Press& press) {
    const std::vector<ListedPack>& packs = app_.launch.packs;
    const bool left = press.is(Action::menu_left);
    if (left || press.is(Action::menu_right)) {
        const auto step = [&](std::size_t index, std::size_t count) {
            return (index + (left ? count - 1 : 1)) % count;
        };
        if (on_heading_)
            show_pack(packs[step(static_cast<std::size_t>(pack_ - packs.data()), packs.size())]);
        else
            selected_ = step(selected_, stage_count());
    } else if (press.is(Action::up)) {
        if (selected_ >= card_columns && !on_heading_)
            selected_ -= card_columns;
        else
            on_heading_ = packs.size() > 1;
    } else if (press.is(Action::down)) {
        if (!std::exchange(on_heading_, false))
            selected_ = std::min(selected_ + card_columns, stage_count() - 1);
    } else {
        return;
    }
    app_.audio.play("menu_move");
}

void SelectScreen::start_selected() {
    if (!is_open(selected_))
        return;
    app_.audio.play("menu_confirm");
    start_stage(app_, choose_stage(app_.launch, *pack_, selected_));
}

void SelectScreen::tick(bool /*on_top*/) {
    app_.music = "title";
    ++ticks_;
}

void SelectScreen::draw(paint::Canvas& canvas, float /*part*/, bool /*on_top*/) {
    paint::paint_backdrop(canvas, *themes_[selected_], {ticks_, 0});
    canvas.fill(view::whole_screen, color::ink.faded(70));
    draw_heading(canvas);

    const std::size_t first = selected_ / cards_a_page * cards_a_page;
    for (std::size_t stage = first; stage < std::min(first + cards_a_page, stage_count());
         ++stage) {
        const auto column = static_cast<int>(stage % card_columns);
        const auto row = static_cast<int>((stage - first) / card_columns);
        draw_card(
            canvas, stage,
            {30 + column * (card.w + card_gap), 76 + row * (card.h + card_gap), card.w, card.h});
    }

    const std::string missing = pack_->pack.missing_kinds(app_.registry.plugins().catalog);
    std::string status = is_open(selected_)
                             ? describe_record(app_.profile.record_of(pack_->key_of(selected_)))
                             : tr("Clear the stage before it first");
    if (!missing.empty())
        status = tr("This pack needs enemies that are not installed: {}", missing);
    paint::Font& font = app_.art.font();
    font.draw(canvas, font.shorten(status, 2, view::screen.w - 40), {view::screen.w / 2, 502},
              {missing.empty() ? color::cream : color::coral, 2, Align::center, true});
}

void SelectScreen::draw_heading(paint::Canvas& canvas) {
    paint::Font& font = app_.art.font();
    const std::string title = font.shorten(pack_->pack.title, 4, 520);
    font.draw(canvas, app_.launch.packs.size() > 1 ? "< " + title + " >" : title,
              {view::screen.w / 2, 16},
              {on_heading_ ? color::gold : color::cream, 4, Align::center, true});
    std::size_t cleared = 0;
    for (std::size_t stage = 0; stage < stage_count(); ++stage)
        cleared += is_cleared(stage) ? 1U : 0U;
    font.draw(canvas, tr("{}/{} cleared", cleared, stage_count()), {view::screen.w - 32, 34},
              {color::cream, 2, Align::right, true});
}

void SelectScreen::draw_card(paint::Canvas& canvas, std::size_t stage, Rect box) {
    const bool selected = stage == selected_ && !on_heading_;
    if (selected)
        canvas.outline(box.grown(2, 2), color::gold, 4);
    view::draw_panel(canvas, box, selected ? color::gold : color::slate);
    const Rect picture{box.x + 6, box.y + 6, box.w - 12, 60};
    draw_vignette(canvas, *themes_[stage], picture, stage);
    if (!is_open(stage))
        canvas.fill(picture, color::ink.faded(170));
    if (is_cleared(stage))
        canvas.draw_at(app_.art.prop(paint::prop::flag_raised, ticks_ / 8),
                       {picture.right() - 44, picture.bottom() - 46});
    if (selected)
        canvas.draw_at(app_.art.hero().at(paint::idle_frame(ticks_)),
                       {picture.center().x - 16, picture.bottom() - 61});

    paint::Font& font = app_.art.font();
    font.draw(canvas, std::to_string(stage + 1), {picture.x + 8, picture.y + 2},
              {is_open(stage) ? color::cream : color::steel, 3, Align::left, true});
    font.draw(canvas, font.shorten(pack_->pack.stages[stage].title, 2, box.w - 24),
              {box.x + 12, box.y + 69}, {is_open(stage) ? color::cream : color::steel});
    if (const std::optional<formats::StageRecord> record =
            app_.profile.record_of(pack_->key_of(stage)))
        draw_record(canvas, app_.art, *record, {box.x + 6, box.y + 91});
    else
        font.draw(canvas, is_open(stage) ? tr("New!") : tr("Locked"), {box.x + 12, box.y + 96},
                  {is_open(stage) ? color::lime : color::slate});
}

} // namespace ledgehop::app
