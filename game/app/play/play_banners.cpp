#include "app/play/play_banners.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "base/wording.hpp"
#include "ui/drawing.hpp"
#include "ui/geometry.hpp"
#include "view/hud.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace ledgehop::app {
namespace {

using ui::screen;
using Hints = std::vector<std::pair<std::string, std::string>>;

// At a scale of 1.
constexpr int key_gap = 4;
constexpr int hint_gap = 11;

int width_of(paint::Font& font, const Hints& hints, int scale = 2) {
    int width = -hint_gap;
    for (const auto& [key, effect] : hints)
        width += font.width(key, 1) + key_gap + font.width(effect, 1) + hint_gap;
    return width * scale;
}

void draw_hints(paint::Canvas& canvas, paint::Font& font, const Hints& hints, Point position,
                int scale = 2) {
    for (const auto& [key, effect] : hints) {
        position.x +=
            font.draw(canvas, key, position, {paint::color::gold, scale}) + key_gap * scale;
        position.x += font.draw(canvas, effect, position, {.scale = scale}) + hint_gap * scale;
    }
}

Hints time_hints(const session::TimeControls& time, const ui::Controls& controls) {
    if (time.is_looping() && !time.is_frozen())
        return {{"F6", tr("resume")}, {"F2", tr("freeze")}, {tr("Click"), tr("tune a body")}};
    if (time.loop() && !time.is_looping() && !time.is_rewinding())
        return {{"F6", tr("end the loop here")},
                {"F2", time.is_frozen() ? tr("continue") : tr("freeze")}};
    if (time.is_frozen())
        return {{"F2", tr("continue")},
                {"F3", tr("step")},
                {"F4", tr("back")},
                {"F6", time.is_looping() ? tr("unloop") : tr("loop")},
                {tr("Click"), tr("inspect")},
                time.is_watching() ? Hints::value_type{controls.hint_for("jump"), tr("take over")}
                                   : Hints::value_type{"F1", tr("hitboxes")}};
    if (time.is_watching())
        return {{"F2", tr("pause")},
                {tr("Left/Right"), tr("seek")},
                {tr("Up/Down"), tr("speed")},
                {controls.hint_for("jump"), tr("take over")}};
    return {{tr("Let go"), tr("to continue from here")}};
}

std::string time_state(const session::TimeControls& time, const session::Attempt& attempt) {
    std::string state = tr("Replay x{}", time.speed());
    if (time.is_frozen())
        state = tr("Frozen");
    else if (time.is_rewinding())
        state = attempt.tick() == attempt.earliest_tick() ? tr("Cannot rewind further")
                                                          : tr("<< Rewind");
    else if (time.loop())
        state = time.is_looping() ? tr("Loop") : tr("Marking");
    return fmt::format("{}  {}/{}", state, attempt.tick(), attempt.last_tick());
}

/// g++ uses curly quotes, which would put the line in the other font.
std::string with_plain_quotes(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const char32_t character = base::take_character(text);
        base::append_character(plain, character == U'\u2018' || character == U'\u2019' ? U'\''
                                                                                       : character);
    }
    return plain;
}

} // namespace

void draw_stage_title(paint::Canvas& canvas, paint::Font& font, const std::string& title,
                      const std::string& subtitle, int tick) {
    constexpr int shown_ticks = 150;
    const int from_either_end = std::min(tick, shown_ticks - tick);
    if (from_either_end <= 0)
        return;
    const int hidden = std::max(20 - from_either_end, 0);
    const Point top{screen.w / 2, 76 - hidden * hidden / 3};
    font.draw(canvas, font.shorten(title, 4, screen.w - 40), top,
              {paint::color::cream, 4, paint::Align::center, true});
    font.draw(canvas, subtitle, top + Point{0, 54},
              {paint::color::gold, 2, paint::Align::center, true});
}

void draw_controls_help(paint::Canvas& canvas, paint::Font& font, const ui::Controls& controls) {
    const Hints hints{{controls.hint_for("left") + "/" + controls.hint_for("right"), tr("run")},
                      {controls.hint_for("jump"), tr("jump (hold for height)")},
                      {controls.hint_for("rewind"), tr("rewind")},
                      {controls.hint_for("pause"), tr("pause")}};
    const int width = width_of(font, hints) + 32;
    ui::draw_panel(canvas, {(screen.w - width) / 2, screen.h - 48, width, 40});
    draw_hints(canvas, font, hints, {(screen.w - width) / 2 + 16, screen.h - 39});
}

void draw_playtest_help(paint::Canvas& canvas, paint::Font& font, const ui::Controls& controls) {
    font.draw(canvas, tr("F5 goes back to the editor, and {} rewinds", controls.hint_for("rewind")),
              {screen.w / 2, screen.h - 18}, {paint::color::cream, 1, paint::Align::center, true});
}

void draw_plugin_prompts(paint::Canvas& canvas, paint::Font& font, const ui::Controls& controls,
                         const sim::World& world, const view::StageView& stage_view,
                         const view::FrameOptions& options) {
    if (const sim::ExclusiveRequest<std::string>& line = world.presentation.line;
        line && !line.value.empty())
        view::draw_line(canvas, font, options.translate(line.value, ""));
    if (world.death_pause || world.outcome != sim::Outcome::playing)
        return;
    const Point corner = stage_view.origin(world, options.part);
    for (sim::PlayerIndex index = 0; index < sim::most_players; ++index) {
        const sim::Hero& hero = world.players[index];
        if (const sim::ActionOffer& offer = world.presentation.players[index].action;
            offer && !offer.label.empty() && hero.is_playing())
            view::draw_action_prompt(
                canvas, font, controls.hint_for("action", index),
                options.translate(offer.label, ""),
                ui::between(hero.start, hero.body.box, options.part).moved(-corner.x, -corner.y));
    }
}

void draw_restart_hold(paint::Canvas& canvas, paint::Font& font, const ui::Controls& controls,
                       float progress) {
    const std::string text = tr("Hold {} to restart the stage", controls.hint_for("retry"));
    const int width = font.width(text, 2) + 40;
    const Rect panel{(screen.w - width) / 2, 150, width, 64};
    ui::draw_panel(canvas, panel);
    font.draw(canvas, text, {screen.w / 2, panel.y + 10},
              {paint::color::cream, 2, paint::Align::center});
    Rect bar{panel.x + 20, panel.y + 42, panel.w - 40, 10};
    canvas.fill(bar, paint::color::slate);
    bar.w = static_cast<int>(static_cast<float>(bar.w) * progress);
    canvas.fill(bar, paint::color::gold);
}

void draw_build_errors(paint::Canvas& canvas, paint::Font& font, std::string_view errors,
                       Rect hero) {
    constexpr std::size_t most_lines = 14;
    std::vector<ui::TableRow> rows;
    while (!errors.empty() && rows.size() < most_lines) {
        const std::string line =
            with_plain_quotes(base::cut_text(base::take_until(errors, '\n'), 330));
        // Skip the carets under a line of source, which would not line up in a proportional font.
        if (const std::size_t first = line.find_first_not_of(' ');
            first != std::string::npos && line[first] != '|')
            rows.push_back(
                {line.find("error") != std::string::npos ? ">" : "", line, paint::color::coral});
    }
    if (!errors.empty())
        rows.push_back({"", tr("See the terminal for the rest.")});
    // The table takes the wider side of the hero, since a jump changes nothing there.
    const bool is_on_left = hero.center().x > screen.w * 5 / 8;
    const int width = std::clamp((is_on_left ? hero.x : screen.w - hero.right()) - 8, 300, 660);
    ui::draw_table(canvas, font, tr("Build failed; the previous build is still running"), rows,
                   {is_on_left ? 8 : screen.w - width - 8, 48}, width);
}

void draw_time_bar(paint::Canvas& canvas, paint::Font& font, const session::TimeControls& time,
                   const session::Attempt& attempt, const ui::Controls& controls) {
    if (time.is_rewinding())
        canvas.fill(ui::whole_screen, paint::color::violet.faded(50));
    // The bar is one slim row, to hide no body that stands on a map's floor.
    const Rect panel{0, screen.h - 36, screen.w, 36};
    canvas.fill(panel, paint::color::ink);
    const int taken =
        font.draw(canvas, time_state(time, attempt), {12, panel.y + 9}, {paint::color::mint});
    const Hints hints = time_hints(time, controls);
    const int scale = taken + width_of(font, hints) <= screen.w - 32 ? 2 : 1;
    draw_hints(canvas, font, hints,
               {screen.w - 12 - width_of(font, hints, scale), panel.y + 21 - 6 * scale}, scale);

    const Rect track{0, panel.y, screen.w, 4};
    const auto x_of = [&](int tick) {
        return static_cast<int>(std::int64_t{track.w} * tick / std::max(attempt.last_tick(), 1));
    };
    canvas.fill(track, paint::color::slate);
    const int start = x_of(attempt.earliest_tick());
    canvas.fill({track.x + start, track.y, x_of(attempt.tick()) - start, track.h},
                paint::color::mint);
    if (const std::optional<session::TimeControls::Loop>& loop = time.loop()) {
        const auto [from, to] =
            std::minmax({x_of(loop->first_tick), x_of(loop->last_tick.value_or(attempt.tick()))});
        canvas.fill({from, track.y - 2, std::max(to - from, 2), track.h + 2}, paint::color::gold);
    }
    canvas.fill({track.x + x_of(attempt.tick()) - 2, track.y - 3, 4, 10}, paint::color::cream);
}

} // namespace ledgehop::app
