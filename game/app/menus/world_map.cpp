#include "app/menus/world_map.hpp"

#include "base/messages.hpp"
#include "paint/figures.hpp"
#include "ui/drawing.hpp"

#include <algorithm>
#include <utility>

namespace ledgehop::app {
namespace {

namespace color = paint::color;
namespace prop = paint::prop;

Point spot_of(const StageCard& card) {
    return {card.stage->place.x * paint::art_scale, card.stage->place.y * paint::art_scale};
}

constexpr int ticks_before_paving = 24;
constexpr int paving_ticks = 48;

/// `paved` is the share of the road that is open, from its start.
void draw_road(paint::Canvas& canvas, Point from, Point to, float paved,
               paint::Color paving = color::cream) {
    const Point way = to - from;
    const int dots = std::max(std::abs(way.x), std::abs(way.y)) / 10;
    const int paved_dots = static_cast<int>(paved * static_cast<float>(dots));
    for (int dot = 1; dot < dots; ++dot) {
        const bool is_open = dot <= paved_dots;
        const int swell = dot == paved_dots ? 2 : 0;
        const Rect box =
            Rect{from.x + way.x * dot / dots - 2, from.y + way.y * dot / dots - 2, 4, 4}.grown(
                swell, swell);
        canvas.fill(is_open ? box.grown(2, 2) : box, color::ink.faded(is_open ? 255 : 150));
        if (is_open)
            canvas.fill(box, paving);
    }
}

void draw_roads(paint::Canvas& canvas, std::span<const StageCard> cards,
                const RoadOpening& opening) {
    const StageCard* last = cards.data();
    for (const StageCard& card : cards) {
        const float paved = opening.stages.contains(card.index) ? opening.part : 1;
        bool has_secret_road = false;
        for (const StageCard& from : cards)
            if (std::ranges::count(from.opened, card.index) > 0) {
                draw_road(canvas, spot_of(from), spot_of(card), paved, color::pink);
                has_secret_road = true;
            }
        // An optional stage is on a side road from the last required stage.
        if (!card.stage->is_hidden || !has_secret_road)
            draw_road(canvas, spot_of(*last), spot_of(card),
                      card.is_open && (last->is_cleared || !has_secret_road) ? paved : 0);
        last = card.stage->is_optional() ? last : &card;
    }
}

/// Hidden stages are no part of a world's road.
bool ends_a_world(const StageCard& card, std::span<const StageCard> cards) {
    const auto next = std::ranges::find_if(cards, [&](const StageCard& other) {
        return other.index > card.index && !other.stage->is_hidden;
    });
    return next == cards.end() || next->stage->world != card.stage->world;
}

/// Each state has a shape of its own: a lock, a bare disc, a flag or a medal.
void draw_marker(paint::Canvas& canvas, paint::Art& art, const StageCard& card, bool is_last,
                 int ticks) {
    const Point spot = spot_of(card);
    const Rect disc{spot.x - 10, spot.y - 6, 20, 12};
    const paint::Color face = card.is_cleared ? color::mint
                              : card.is_open  ? color::gold
                                              : color::slate;
    for (const auto& [spread, shade] : {std::pair{2, color::ink}, std::pair{0, face}}) {
        canvas.fill(disc.grown(spread, spread - 2), shade);
        canvas.fill(disc.grown(spread - 4, spread + 2), shade);
    }
    const Point above{spot.x - 16, spot.y - 30};
    if (card.medal() > 0)
        draw_medal(canvas, art, card, above);
    else if (card.is_cleared)
        canvas.draw_at(art.prop(prop::flag_raised, ticks / 8), above + Point{8, 0});
    else if (card.stage->is_hidden)
        art.font().draw(canvas, "?", {spot.x, above.y + 2},
                        {color::pink, 2, paint::Align::center, true});
    else if (card.stage->is_optional())
        canvas.draw_at(art.prop(card.is_open ? prop::gem_icon : prop::padlock), above);
    else if (is_last)
        canvas.draw_at(art.prop(prop::boss_icon), above);
    draw_secret_mark(canvas, art, card, above + Point{22, 6}, ticks);
}

/// Draws the medals from the right. A medal that has been won is bright.
void draw_medal_times(paint::Canvas& canvas, paint::Art& art, const StageCard& card) {
    Point position{WorldMap::panel.right() - 116, WorldMap::panel.y + 10};
    for (int medal = 3; const int seconds : card.stage->medal_seconds) {
        const bool is_won = card.medal() >= medal;
        canvas.draw_at(art.prop(prop::medals, --medal), position,
                       {is_won ? paint::Color{} : color::slate});
        art.font().draw(canvas, fmt::format("{}:{:02}", seconds / 60, seconds % 60),
                        position + Point{36, 5}, {is_won ? color::cream : color::steel});
        position.x -= 104;
    }
}

void draw_prizes_taken(paint::Canvas& canvas, paint::Art& art, const saves::StageRecord& record) {
    constexpr int most_shown = 5;
    Point position{WorldMap::panel.x + 16, WorldMap::panel.y + 48};
    if (record.prizes_on_stage > most_shown) {
        ui::draw_counter(canvas, art, prop::gem_icon,
                         fmt::format("{}/{}", record.prize_count(), record.prizes_on_stage),
                         position);
        return;
    }
    for (int prize = 0; prize < record.prizes_on_stage; ++prize, position.x += 30)
        canvas.draw_at(
            art.prop(prop::gem_icon), position,
            {(record.prizes >> prize & 1) != 0 ? paint::Color{} : color::ink.faded(200)});
}

void draw_about(paint::Canvas& canvas, paint::Art& art, const StageCard& card, int prizes_held) {
    paint::Font& font = art.font();
    ui::draw_panel(canvas, WorldMap::panel);
    const Point position{WorldMap::panel.x + 20, WorldMap::panel.y + 6};
    font.draw(canvas, font.shorten(card.world, 1, 560), position + Point{0, 1}, {color::silver, 1});
    font.draw(canvas, font.shorten(card.title, 2, 560), position + Point{0, 18},
              {card.is_open ? color::gold : color::steel});
    draw_medal_times(canvas, art, card);
    const bool has_prizes = card.record && card.record->prizes_on_stage > 0;
    if (card.record)
        draw_prizes_taken(canvas, art, *card.record);
    const int indent = has_prizes ? 150 : 0;
    font.draw(canvas, font.shorten(describe_card(card, prizes_held), 2, 920 - indent),
              position + Point{indent, 47});
}

} // namespace

void draw_stages_on_map(paint::Canvas& canvas, paint::Art& art, std::span<const StageCard> cards,
                        int ticks, const RoadOpening& opening) {
    draw_roads(canvas, cards, opening);
    for (const StageCard& card : cards) {
        if (!opening.stages.contains(card.index)) {
            draw_marker(canvas, art, card, ends_a_world(card, cards), ticks);
        } else if (!card.stage->is_hidden) {
            StageCard closed = card;
            closed.is_open = false;
            draw_marker(canvas, art, closed, ends_a_world(card, cards), ticks);
        }
    }
}

WorldMap::WorldMap(Rect picture, const StageCard& first, std::set<std::size_t> opening)
    : picture_{picture}, hero_{spot_of(first)}, opening_{std::move(opening)} {}

Rect WorldMap::box_of(const StageCard& card) {
    return {spot_of(card).x - 20, spot_of(card).y - 26, 40, 40};
}

std::optional<std::size_t> WorldMap::step_from(std::span<const StageCard> cards, std::size_t stage,
                                               bool upward) {
    for (const std::size_t other : {stage + 1, stage - 1})
        if (other < cards.size() &&
            (spot_of(cards[other]).y - spot_of(cards[stage]).y) * (upward ? -1 : 1) > 0)
            return other;
    return std::nullopt;
}

bool WorldMap::skip_opening() {
    return !opening_.stages.empty() &&
           std::exchange(opening_ticks_, ticks_before_paving + paving_ticks) <
               ticks_before_paving + paving_ticks;
}

void WorldMap::tick(ui::ScreenContext& ui, std::span<const StageCard> cards,
                    const StageCard& selected) {
    ++ticks_;
    sparkles_.advance();
    if (!opening_.stages.empty()) {
        const int paving = ++opening_ticks_ - ticks_before_paving;
        opening_.part = static_cast<float>(std::max(paving, 0)) / paving_ticks;
        if (paving > 0 && paving % 8 == 0)
            ui.sounds.play("road");
        if (paving < paving_ticks)
            return;
        ui.sounds.play("unlock");
        for (const StageCard& card : cards)
            if (opening_.stages.contains(card.index))
                sparkles_.burst(ui.art, prop::sparkle, spot_of(card), 10);
        opening_ = {};
    }
    const Point way = spot_of(selected) - hero_;
    faces_left_ = way.x != 0 ? way.x < 0 : faces_left_;
    const auto stride = [](int gap) { return gap / 12 + std::clamp(gap, -1, 1); };
    hero_ = hero_ + Point{stride(way.x), stride(way.y)};
}

void WorldMap::draw(paint::Canvas& canvas, paint::Art& art, std::span<const StageCard> cards,
                    const StageCard& selected, int prizes_held, const paint::Outfit& outfit) const {
    canvas.draw_at(picture_, {});
    draw_stages_on_map(canvas, art, cards, ticks_, opening_);
    const int frame = !opening_.stages.empty()     ? paint::pose::cheering
                      : hero_ != spot_of(selected) ? paint::running_frame(ticks_)
                                                   : paint::idle_frame(ticks_);
    paint::paint_hero(canvas, art, outfit, frame, {hero_.x - 16, hero_.y - 46, 32, 48},
                      {.flip_x = faces_left_});
    sparkles_.draw(canvas, 1);
    draw_about(canvas, art, selected, prizes_held);
}

} // namespace ledgehop::app
