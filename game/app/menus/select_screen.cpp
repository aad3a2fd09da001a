#include "app/menus/select_screen.hpp"

#include "app/menus/stage_menus.hpp"
#include "app/menus/story_screen.hpp"
#include "app/menus/title_screen.hpp"
#include "app/stage_records.hpp"
#include "base/messages.hpp"
#include "base/wording.hpp"
#include "paint/backdrop.hpp"
#include "view/screen.hpp"
#include "view/widgets.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace ledgehop::app {
namespace {

using paint::Align;
namespace color = paint::color;

constexpr std::size_t card_columns = 4;
constexpr std::size_t cards_a_page = 12;
constexpr Rect back_button{20, 4, 110, 60};
constexpr Rect heading_box{190, 8, 580, 60};

Rect box_of_card(std::size_t stage) {
    constexpr Size size{216, 128};
    constexpr int gap = 12;
    const auto column = static_cast<int>(stage % card_columns);
    const auto row = static_cast<int>(stage % cards_a_page / card_columns);
    return {30 + column * (size.w + gap), 76 + row * (size.h + gap), size.w, size.h};
}

std::span<const StageCard> page_of(std::span<const StageCard> cards, std::size_t stage) {
    const std::span<const StageCard> rest = cards.subspan(stage / cards_a_page * cards_a_page);
    return rest.first(std::min(rest.size(), cards_a_page));
}

std::size_t stepped(std::size_t index, std::size_t count, bool backward) {
    return (index + (backward ? count - 1 : 1)) % count;
}

/// Two lines at most, in small letters if need be.
void draw_footer(paint::Canvas& canvas, paint::Font& font, std::string_view text,
                 paint::Color color) {
    constexpr int room = view::screen.w - 40;
    text = base::cut_text(text, 600);
    const int scale = font.wrap(text, 2, room).size() > 2 ? 1 : 2;
    std::vector<std::string> lines = font.wrap(text, scale, room);
    lines.resize(std::min<std::size_t>(lines.size(), scale == 1 ? 3 : 2));
    const int height = scale == 1 ? 14 : 22;
    Point pen{view::screen.w / 2, 513 - static_cast<int>(lines.size()) * height / 2};
    for (const std::string& line : lines) {
        font.draw(canvas, line, pen, {color, scale, Align::center, true});
        pen.y += height;
    }
}

} // namespace

SelectScreen::SelectScreen(App& app, const ListedPack& pack, std::optional<std::size_t> stage)
    : app_{app} {
    show_pack(pack, stage);
}

void SelectScreen::show_pack(const ListedPack& pack, std::optional<std::size_t> stage) {
    pack_ = &pack;
    cards_.clear();
    app_.art.make_room();
    const level::Catalog catalog = app_.catalog_for(pack);
    missing_kinds_ = pack.pack.missing_kinds(catalog);
    const std::vector<saves::StageProgress> standings = stage_progress_in(app_, pack, catalog);
    prizes_held_ = prizes_in(standings);
    for (const packs::PackStage& each : pack.pack.stages)
        cards_.push_back({standings[cards_.size()], cards_.size(), &each,
                          app_.art.theme_or_default(pack.pack.files_of(each, {}).look()),
                          pack.translations.of(each.title), pack.translations.of(each.world)});
    const auto next = std::ranges::find_if(cards_, [](const StageCard& card) {
        return !card.is_cleared && !card.stage->is_optional();
    });
    selected_ = stage.value_or(next != cards_.end() ? next->index : cards_.size() - 1);
    open_chart();
}

void SelectScreen::open_chart() {
    const packs::Pack& pack = pack_->pack;
    chart_.reset();
    try {
        if (!pack.chart.empty())
            chart_.emplace(
                app_.art.chart(pack.files_of(pack.stages.front(), {}).look(), pack.chart),
                cards_[selected_]);
    } catch (const std::runtime_error& error) {
        app_.warn(error.what());
    }
}

void SelectScreen::switch_pack(bool backward) {
    const std::vector<ListedPack>& packs = app_.launch.packs;
    show_pack(
        packs[stepped(static_cast<std::size_t>(pack_ - packs.data()), packs.size(), backward)]);
}

void SelectScreen::leave() {
    if (app_.launch.packs.size() > 1 &&
        std::exchange(app_.profile.settings.last_pack, pack_->id) != pack_->id)
        app_.profile.save_settings();
}

std::optional<std::size_t> SelectScreen::card_at(Point pixel) const {
    for (const StageCard& card : chart_ ? cards_ : page_of(cards_, selected_))
        if (view::is_over(pixel, chart_ ? WorldMap::box_of(card) : box_of_card(card.index)))
            return card.index;
    return std::nullopt;
}

void SelectScreen::point(Point pixel) {
    const std::optional<std::size_t> card = card_at(pixel);
    on_back_ = view::is_over(pixel, back_button);
    if (card && std::exchange(selected_, *card) != *card)
        app_.audio.play("menu_move");
    on_heading_ = !card && view::is_over(pixel, heading_box) && app_.launch.packs.size() > 1;
}

void SelectScreen::click(Point pixel) {
    point(pixel);
    if (on_back_)
        press({{}, {Action::back}, {}});
    else if (on_heading_)
        move({{}, {pixel.x < heading_box.center().x ? Action::menu_left : Action::menu_right}, {}});
    else if (card_at(pixel))
        start_selected();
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
    const bool left = press.is(Action::menu_left);
    if (left || press.is(Action::menu_right)) {
        if (on_heading_)
            switch_pack(left);
        else
            selected_ = stepped(selected_, cards_.size(), left);
    } else if (press.is(Action::up) || press.is(Action::down)) {
        const bool upward = press.is(Action::up);
        if (const std::optional<std::size_t> next = stage_toward(upward); next && !on_heading_)
            selected_ = *next;
        else
            on_heading_ = upward && app_.launch.packs.size() > 1;
    } else {
        return;
    }
    app_.audio.play("menu_move");
}

std::optional<std::size_t> SelectScreen::stage_toward(bool upward) const {
    if (chart_)
        return WorldMap::step_from(cards_, selected_, upward);
    if (!upward)
        return std::min(selected_ + card_columns, cards_.size() - 1);
    return selected_ >= card_columns ? std::optional{selected_ - card_columns} : std::nullopt;
}

void SelectScreen::start_selected() {
    if (!cards_[selected_].is_open)
        return;
    app_.audio.play("menu_confirm");
    if (selected_ == 0 && !cards_.front().is_cleared && !pack_->pack.opening.empty())
        show_opening(app_, *pack_);
    else
        start_stage(app_, choose_stage(app_.launch, *pack_, selected_));
}

void SelectScreen::tick(bool /*on_top*/) {
    app_.music = {"title"};
    ++ticks_;
    if (chart_)
        chart_->tick(cards_[selected_]);
}

void SelectScreen::draw(paint::Canvas& canvas, float /*part*/, bool /*on_top*/) {
    const StageCard& selected = cards_[selected_];
    if (chart_)
        chart_->draw(canvas, app_.art, cards_, selected, prizes_held_);
    else
        draw_cards(canvas);
    draw_heading(canvas);

    paint::Font& font = app_.art.font();
    const std::string description = pack_->translations.of(pack_->pack.description);
    const bool is_about_pack = !missing_kinds_.empty() || (on_heading_ && !description.empty());
    if (chart_ && is_about_pack)
        view::draw_panel(canvas, WorldMap::panel);
    if (!missing_kinds_.empty())
        draw_footer(canvas, font, missing_kinds_, color::coral);
    else if (is_about_pack)
        draw_footer(canvas, font, description, color::cream);
    else if (!chart_)
        draw_footer(canvas, font, describe_card(selected, prizes_held_), color::cream);
}

void SelectScreen::draw_cards(paint::Canvas& canvas) {
    const StageCard& selected = cards_[selected_];
    paint::paint_backdrop(canvas, selected.theme, {ticks_, 0}, selected.stage->mood, ticks_);
    canvas.fill(view::whole_screen, color::ink.faded(70));
    for (const StageCard& card : page_of(cards_, selected_))
        draw_card(canvas, app_.art, card, box_of_card(card.index),
                  card.index == selected_ && !on_heading_, ticks_);
}

void SelectScreen::draw_heading(paint::Canvas& canvas) {
    paint::Font& font = app_.art.font();
    const packs::Pack& pack = pack_->pack;
    // A chart has less room for it.
    const int scale = chart_ ? 3 : 4;
    const int line = chart_ ? 13 : 34;
    if (chart_)
        view::draw_panel(canvas, {0, 0, view::screen.w, 48});
    const std::string title = font.shorten(pack_->shown_title(), scale, 440);
    font.draw(canvas, app_.launch.packs.size() > 1 ? "< " + title + " >" : title,
              {view::screen.w / 2, chart_ ? 6 : 16},
              {on_heading_ ? color::gold : color::cream, scale, Align::center, true});
    if (!pack.author.empty())
        font.draw(canvas, font.shorten(tr("by {}", pack.author), 1, heading_box.w),
                  {view::screen.w / 2, chart_ ? 50 : 60}, {color::cream, 1, Align::center, true});
    font.draw(canvas, "< " + tr("Back"), {32, line},
              {on_back_ ? color::gold : color::cream, 2, Align::left, true});
    const auto cleared = std::ranges::count_if(cards_, &StageCard::is_cleared);
    font.draw(canvas, tr("{}/{} cleared", cleared, cards_.size()), {view::screen.w - 32, line},
              {color::cream, 2, Align::right, true});
    if (prizes_held_ > 0)
        view::draw_counter(canvas, app_.art, paint::prop::gem_icon, std::to_string(prizes_held_),
                           {130, line - 5});
}

} // namespace ledgehop::app
