#include "app/menus/select_screen.hpp"

#include "app/menus/cutscene_screen.hpp"
#include "app/menus/shop_screen.hpp"
#include "app/menus/story_screen.hpp"
#include "base/messages.hpp"
#include "base/wording.hpp"
#include "paint/backdrop.hpp"
#include "ui/drawing.hpp"
#include "ui/geometry.hpp"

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

/// The first required stage that is not cleared. A stage that an update has added behind the player
/// comes after those that lie ahead.
std::size_t next_to_clear(const std::vector<StageCard>& cards) {
    const auto is_due = [](const StageCard& card) {
        return card.is_open && !card.is_cleared && !card.stage->is_optional();
    };
    const auto last_cleared = std::find_if(cards.rbegin(), cards.rend(), [](const StageCard& card) {
        return card.is_cleared && !card.stage->is_optional();
    });
    auto next = std::find_if(last_cleared.base(), cards.end(), is_due);
    if (next == cards.end())
        next = std::ranges::find_if(cards, is_due);
    if (next == cards.end() && last_cleared != cards.rend())
        next = last_cleared.base() - 1;
    return std::min(static_cast<std::size_t>(next - cards.begin()), cards.size() - 1);
}

/// Draws two lines, or three in small letters if the text needs more.
void draw_footer(paint::Canvas& canvas, paint::Font& font, std::string_view text,
                 paint::Color color) {
    constexpr int room = ui::screen.w - 40;
    text = base::cut_text(text, 600);
    const int scale = font.wrap(text, 2, room).size() > 2 ? 1 : 2;
    std::vector<std::string> lines = font.wrap(text, scale, room);
    lines.resize(std::min<std::size_t>(lines.size(), scale == 1 ? 3 : 2));
    const int height = scale == 1 ? 14 : 22;
    ui::draw_lines(canvas, font, lines,
                   {ui::screen.w / 2, 513 - static_cast<int>(lines.size()) * height / 2}, height,
                   {color, scale, Align::center, true});
}

} // namespace

SelectScreen::SelectScreen(ui::ScreenContext& ui, Router& router, GameData& data,
                           const ListedPack& pack, std::optional<std::size_t> stage)
    : ui_{ui}, router_{router}, data_{data} {
    show_pack(pack, stage);
}

void SelectScreen::show_pack(const ListedPack& pack, std::optional<std::size_t> stage) {
    pack_ = &pack;
    cards_.clear();
    ui_.art.make_room();
    const level::Catalog catalog = data_.catalog_for(pack);
    missing_kinds_ = pack.pack.missing_kinds(catalog);
    const std::vector<saves::StageProgress> progress = data_.stage_progress_in(pack, catalog);
    prizes_held_ = prizes_in(progress);
    for (std::size_t index = 0; index < progress.size(); ++index)
        if (const packs::PackStage& each = pack.pack.stages[index];
            !each.is_hidden || progress[index].is_open)
            cards_.push_back({progress[index],
                              index,
                              pack.pack.number_of(index),
                              &each,
                              {},
                              pack.translations.of(each.title),
                              pack.translations.of(each.world)});
    const auto chosen = std::ranges::find(cards_, stage.value_or(SIZE_MAX), &StageCard::index);
    selected_ = chosen != cards_.end() ? position_of(*chosen) : next_to_clear(cards_);
    coins_ = data_.profile.coins_to_spend(pack.id);
    open_world_map();
    if (!world_map_)
        for (StageCard& card : cards_)
            card.theme = ui_.art.theme_or_default(pack.pack.files_of(*card.stage, {}).look());
}

void SelectScreen::open_world_map() {
    const packs::Pack& pack = pack_->pack;
    world_map_.reset();
    const StageCard* first = &cards_[selected_];
    std::set<std::size_t> opening;
    if (const std::optional<MapVisit>& last = data_.last_map_visit; last && last->pack == pack_->id)
        for (const StageCard& card : cards_) {
            if (card.is_open && !last->open_stages.contains(card.index))
                opening.insert(card.index);
            first = card.index == last->stage ? &card : first;
        }
    ui_.notices.try_or_warn([&] {
        if (!pack.chart.empty())
            world_map_.emplace(
                ui_.art.chart(pack.files_of(pack.stages.front(), {}).look(), pack.chart), *first,
                std::move(opening));
    });
}

void SelectScreen::switch_pack(bool backward) {
    const std::vector<ListedPack>& packs = data_.launch.packs;
    show_pack(
        packs[stepped(static_cast<std::size_t>(pack_ - packs.data()), packs.size(), backward)]);
}

void SelectScreen::leave() {
    MapVisit& visit =
        data_.last_map_visit.emplace(MapVisit{pack_->id, cards_[selected_].index, {}});
    for (const StageCard& card : cards_)
        if (card.is_open)
            visit.open_stages.insert(card.index);
    if (data_.launch.packs.size() > 1 &&
        std::exchange(data_.profile.settings.last_pack, pack_->id) != pack_->id)
        data_.profile.save_settings();
}

std::optional<std::size_t> SelectScreen::card_at(Point pixel) const {
    for (const StageCard& card : world_map_ ? cards_ : page_of(cards_, selected_))
        if (ui::is_over(pixel,
                        world_map_ ? WorldMap::box_of(card) : box_of_card(position_of(card))))
            return position_of(card);
    return std::nullopt;
}

std::optional<Rect> SelectScreen::shop_box() const {
    const std::optional<Point>& place = pack_->pack.shop;
    if (!world_map_ || !place)
        return std::nullopt;
    return Rect{place->x * paint::art_scale - 20, place->y * paint::art_scale - 32, 40, 40};
}

void SelectScreen::point(Point pixel) {
    const std::optional<std::size_t> card = card_at(pixel);
    on_back_ = ui::is_over(pixel, back_button);
    on_shop_ = !card && ui::is_over(pixel, shop_box().value_or(Rect{}));
    if (card && std::exchange(selected_, *card) != *card)
        ui_.sounds.play("menu_move");
    on_heading_ = !card && ui::is_over(pixel, heading_box) && data_.launch.packs.size() > 1;
}

void SelectScreen::click(Point pixel) {
    point(pixel);
    if (world_map_ && world_map_->skip_opening())
        return;
    if (on_shop_)
        enter_shop();
    else if (on_back_)
        press({{}, {ui::Action::back}, {}});
    else if (on_heading_)
        move({{},
              {pixel.x < heading_box.center().x ? ui::Action::menu_left : ui::Action::menu_right},
              {}});
    else if (card_at(pixel))
        start_selected();
}

void SelectScreen::press(const ui::Press& press) {
    if (world_map_ && world_map_->skip_opening() && press.is(ui::Action::confirm))
        return;
    if (press.keys.action && shop_box())
        enter_shop();
    else if (press.is(ui::Action::confirm) && on_heading_)
        on_heading_ = false;
    else if (press.is(ui::Action::confirm))
        start_selected();
    else if (press.is(ui::Action::back))
        router_.show_title();
    else
        move(press);
}

void SelectScreen::move(const ui::Press& press) {
    const bool left = press.is(ui::Action::menu_left);
    if (left || press.is(ui::Action::menu_right)) {
        if (on_heading_)
            switch_pack(left);
        else
            selected_ = stepped(selected_, cards_.size(), left);
    } else if (press.is(ui::Action::up) || press.is(ui::Action::down)) {
        const bool upward = press.is(ui::Action::up);
        if (const std::optional<std::size_t> next = stage_toward(upward); next && !on_heading_)
            selected_ = *next;
        else
            on_heading_ = upward && data_.launch.packs.size() > 1;
    } else {
        return;
    }
    ui_.sounds.play("menu_move");
}

std::optional<std::size_t> SelectScreen::stage_toward(bool upward) const {
    if (world_map_)
        return WorldMap::step_from(cards_, selected_, upward);
    if (!upward)
        return std::min(selected_ + card_columns, cards_.size() - 1);
    return selected_ >= card_columns ? std::optional{selected_ - card_columns} : std::nullopt;
}

void SelectScreen::start_selected() {
    if (!cards_[selected_].is_open)
        return;
    ui_.sounds.play("menu_confirm");
    if (selected_ == 0 && !cards_.front().is_cleared && !pack_->pack.opening.empty())
        show_opening(ui_, router_, data_, *pack_);
    else
        enter_stage(ui_, router_, data_, *pack_, cards_[selected_].index);
}

void SelectScreen::enter_shop() {
    open_shop(ui_, data_.profile, pack_->id,
              [this] { coins_ = data_.profile.coins_to_spend(pack_->id); });
}

void SelectScreen::tick(bool /*on_top*/) {
    ui_.sounds.music = {world_map_ ? "map" : "title"};
    ++ticks_;
    if (world_map_)
        world_map_->tick(ui_, cards_, cards_[selected_]);
}

void SelectScreen::draw(paint::Canvas& canvas, float /*part*/, bool on_top) {
    if (!on_top)
        return;
    const StageCard& selected = cards_[selected_];
    if (world_map_)
        world_map_->draw(canvas, ui_.art, cards_, selected, prizes_held_, data_.outfit());
    else
        draw_cards(canvas);
    draw_shop(canvas);
    draw_heading(canvas);

    paint::Font& font = ui_.art.font();
    const std::string description = pack_->translations.of(pack_->pack.description);
    const bool is_about_pack = !missing_kinds_.empty() || (on_heading_ && !description.empty());
    if (world_map_ && is_about_pack)
        ui::draw_panel(canvas, WorldMap::panel);
    if (!missing_kinds_.empty())
        draw_footer(canvas, font, missing_kinds_, color::coral);
    else if (is_about_pack)
        draw_footer(canvas, font, description, color::cream);
    else if (!world_map_)
        draw_footer(canvas, font, describe_card(selected, prizes_held_), color::cream);
}

void SelectScreen::draw_cards(paint::Canvas& canvas) {
    const StageCard& selected = cards_[selected_];
    paint::paint_backdrop(canvas, selected.theme, {ticks_, 0}, selected.stage->mood, ticks_);
    canvas.fill(ui::whole_screen, color::ink.faded(70));
    for (const StageCard& card : page_of(cards_, selected_))
        draw_card(canvas, ui_.art, card, box_of_card(position_of(card)),
                  &card == &selected && !on_heading_ ? std::optional{data_.outfit()} : std::nullopt,
                  ticks_);
}

void SelectScreen::draw_shop(paint::Canvas& canvas) {
    const std::optional<Rect> box = shop_box();
    if (!box)
        return;
    canvas.draw(ui_.art.stall(), *box);
    paint::Font& font = ui_.art.font();
    const std::string label = tr("{}: Shop", ui_.controls.hint_for("action"));
    const int half = font.width(label, 2) / 2 + 4;
    font.draw(
        canvas, label,
        {std::clamp(box->center().x, half, std::max(ui::screen.w - half, half)), box->bottom()},
        {on_shop_ ? color::gold : color::cream, 2, Align::center, true});
}

void SelectScreen::draw_heading(paint::Canvas& canvas) {
    paint::Font& font = ui_.art.font();
    const packs::Pack& pack = pack_->pack;
    // A world map leaves less room for the heading.
    const int scale = world_map_ ? 3 : 4;
    const int line = world_map_ ? 13 : 34;
    if (world_map_)
        ui::draw_panel(canvas, {0, 0, ui::screen.w, 48});
    const std::string title = font.shorten(pack_->shown_title(), scale, 440);
    font.draw(canvas, data_.launch.packs.size() > 1 ? "< " + title + " >" : title,
              {ui::screen.w / 2, world_map_ ? 6 : 16},
              {on_heading_ ? color::gold : color::cream, scale, Align::center, true});
    if (!pack.author.empty())
        font.draw(canvas, font.shorten(tr("by {}", pack.author), 1, heading_box.w),
                  {ui::screen.w / 2, world_map_ ? 50 : 60}, {color::cream, 1, Align::center, true});
    font.draw(canvas, "< " + tr("Back"), {32, line},
              {on_back_ ? color::gold : color::cream, 2, Align::left, true});
    const auto cleared = std::ranges::count_if(cards_, &StageCard::is_cleared);
    font.draw(canvas, tr("{}/{} cleared", cleared, cards_.size()), {ui::screen.w - 32, line},
              {color::cream, 2, Align::right, true});
    if (prizes_held_ > 0)
        ui::draw_counter(canvas, ui_.art, paint::prop::gem_icon, std::to_string(prizes_held_),
                         {130, line - 5});
    if (shop_box())
        ui::draw_counter(canvas, ui_.art, paint::prop::coin_icon, std::to_string(coins_),
                         {220, line - 5});
}

} // namespace ledgehop::app
