#include "editor/screens/settings_screen.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "editor/model/labels.hpp"
#include "editor/model/typed_numbers.hpp"
#include "editor/screens/layout.hpp"
#include "ui/cards.hpp"
#include "ui/dialog_screen.hpp"
#include "ui/prompt.hpp"
#include "view/audio.hpp"

#include <set>

namespace ledgehop::editor {
namespace {

using maps::StageSettings;

constexpr Rect settings_box{0, layout::palette.y, 320, layout::palette.h};
constexpr int settings_room = settings_box.w - 16;

// In the order of maps::Light and maps::Weather.
constexpr auto light_labels = std::to_array<base::Phrase>(
    {tr_phrase("Day"), tr_phrase("Dawn"), tr_phrase("Dusk"), tr_phrase("Night")});
constexpr auto weather_labels = std::to_array<base::Phrase>(
    {tr_phrase("Clear"), tr_phrase("Rain"), tr_phrase("Snow"), tr_phrase("Fog"),
     tr_phrase("Petals"), tr_phrase("Fireflies"), tr_phrase("Sparks"), tr_phrase("Stars")});
static_assert(light_labels.size() == maps::light_words.size() &&
              weather_labels.size() == maps::weather_words.size());

/// As the adventure's medals are set, but to the second.
std::vector<int> medals_for_route(std::size_t ticks) {
    std::vector<int> seconds;
    for (const double factor : {1.2, 1.7, 2.5})
        seconds.push_back(std::max(static_cast<int>(std::ceil(factor * static_cast<double>(ticks) /
                                                              sim::ticks_per_second)),
                                   seconds.empty() ? 1 : seconds.back() + 1));
    return seconds;
}

class SettingsScreen : public ui::DialogScreen {
public:
    explicit SettingsScreen(EditorSession& session) : DialogScreen{session.ui}, session_{session} {
        for (const std::filesystem::path& home :
             {session.data.launch.assets, session.store.map().look.home}) {
            for (const std::string& name : maps::theme_names(home))
                themes_.insert(base::normalize(name));
            for (const std::string& name : maps::tune_names(home))
                tunes_.insert(base::normalize(name));
        }
    }

    [[nodiscard]] std::string name() const override { return "settings"; }

    void tick(bool on_top) override {
        DialogScreen::tick(on_top);
        session_.last_input_tick = session_.ticks; // Keeps the weather moving.
        if (const std::pair choice{settings().theme, settings().music};
            std::exchange(playing_, choice) != choice)
            ui_.notices.try_or_warn([this] {
                ui_.sounds.music = view::tune_of(session_.look(), session_.data.launch.assets);
            });
    }

    /// Only the top screen is interrupted, so the editor below cannot write its draft itself.
    void interrupt() override {
        ui_.notices.try_or_warn([this] { session_.settle_draft(); });
    }

private:
    void draw_background(paint::Canvas& /*canvas*/) override {}

    void undo(bool back) override { back ? session_.document.undo() : session_.document.redo(); }

    [[nodiscard]] const StageSettings& settings() const { return session_.document.settings(); }

    [[nodiscard]] ui::Callback changing(std::function<void(StageSettings&)> how) const {
        return [&document = session_.document, how = std::move(how)] {
            StageSettings changed = document.settings();
            how(changed);
            document.set_settings(std::move(changed));
            document.commit();
        };
    }

    static void compose_row(ui::Widgets& widgets, Point& position, const std::string& label,
                            const std::vector<ui::Button>& buttons) {
        constexpr int indent = 78;
        widgets.text(label, position, indent - 2, paint::color::silver);
        Point first = position + Point{indent, 0};
        widgets.button_rows(first, settings_room - indent, buttons);
        position.y = first.y + 2;
    }

    /// A long list is one button, which opens a chooser.
    [[nodiscard]] std::vector<ui::Button> name_buttons(const std::string& heading,
                                                       const std::set<std::string>& names,
                                                       std::string StageSettings::*field) const {
        constexpr std::size_t most_buttons = 12;
        const auto label = [](const std::string& name) {
            return name.empty() ? tr("Theme's own") : label_of(name);
        };
        std::vector<ui::Button> buttons;
        ui::Chooser chooser{"choices", heading};
        for (const std::string& name : names) {
            const ui::Callback choose =
                changing([=](StageSettings& changed) { changed.*field = name; });
            buttons.push_back({label(name), choose, "", name == settings().*field});
            chooser.cards.push_back({label(name), choose, "", name == settings().*field});
        }
        if (buttons.size() > most_buttons)
            buttons = {{label(settings().*field) + "...",
                        [&ui = ui_, chooser] { ui::open_chooser(ui, chooser); }}};
        return buttons;
    }

    template <class Choice>
    [[nodiscard]] std::vector<ui::Button> mood_buttons(std::span<const base::Phrase> labels,
                                                       Choice maps::Mood::*field) const {
        std::vector<ui::Button> buttons;
        for (const base::Phrase& label : labels) {
            const auto choice = static_cast<Choice>(buttons.size());
            buttons.push_back({label.text(), changing([=](StageSettings& changed) {
                                   changed.mood.*field = choice;
                               }),
                               "", settings().mood.*field == choice});
        }
        return buttons;
    }

    [[nodiscard]] std::vector<ui::Button>
    count_buttons(std::optional<int> maps::PlayerSettings::*field, int now, int least,
                  int most) const {
        const auto step = [&](int count) {
            return count < least || count > most
                       ? ui::Callback{}
                       : changing([=](StageSettings& changed) { changed.player.*field = count; });
        };
        return {{"-", step(now - 1)}, {std::to_string(now), {}, "", true}, {"+", step(now + 1)}};
    }

    [[nodiscard]] ui::Button toggle(std::optional<bool> maps::PlayerSettings::*field, bool now,
                                    std::string tip) const {
        return {now ? tr("On") : tr("Off"),
                changing([=](StageSettings& changed) { changed.player.*field = !now; }),
                std::move(tip), now};
    }

    void ask_for_title() const {
        ui::open_prompt(
            ui_, {tr("The stage's title"), "", settings().title, [this](const std::string& typed) {
                      changing([&](StageSettings& changed) { changed.title = typed; })();
                  }});
    }

    void ask_for_medals() const {
        const std::string hint = tr("The slowest times for gold, silver and bronze, in seconds, "
                                    "such as 40 60 90. Leave it empty for no medals.");
        ui::open_prompt(
            ui_, {tr("Medals"), hint, medal_text(), [this, hint](const std::string& typed) {
                      const std::optional<std::vector<int>> seconds = parse_typed_numbers(typed);
                      if (!seconds || !std::ranges::is_sorted(*seconds) ||
                          (!seconds->empty() && seconds->size() != 3))
                          throw std::runtime_error{hint};
                      changing([&](StageSettings& changed) { changed.medal_seconds = *seconds; })();
                  }});
    }

    [[nodiscard]] std::string medal_text() const {
        return base::joined(settings().medal_seconds, " / ",
                            [](int each) { return std::to_string(each); });
    }

    [[nodiscard]] std::vector<ui::Button> medal_buttons() const {
        const Findings* findings = session_.findings();
        ui::Button suggestion{
            tr("Suggest"), {}, tr("Medals are suggested once the stage has a winning route")};
        if (findings != nullptr && findings->solve_report.route)
            suggestion = {
                suggestion.label,
                changing([seconds = medals_for_route(findings->solve_report.path.size())](
                             StageSettings& changed) { changed.medal_seconds = seconds; }),
                tr("1.2, 1.7 and 2.5 times the time of the green route")};
        return {{settings().medal_seconds.empty() ? tr("(none)") : tr("{} s", medal_text()),
                 [this] { ask_for_medals(); }, tr("The slowest times for gold, silver and bronze")},
                suggestion};
    }

    void compose(ui::Widgets& widgets) override {
        using maps::PlayerSettings;
        const level::PlayerTuning& hero = session_.tuning.player;
        const std::string& title = settings().title;
        widgets.panel(settings_box);
        Point position{settings_box.x + 8, settings_box.y + 34};
        compose_row(widgets, position, tr("Title"),
                    {{title.empty() ? tr("(none)") : title, [this] { ask_for_title(); }, "", false,
                      title.empty()}});
        compose_row(widgets, position, tr("Size"),
                    {{tr("{} x {}", session_.stage().columns(), session_.stage().rows()),
                      [this] { ask_for_size(session_); }}});
        compose_row(widgets, position, tr("Theme"),
                    name_buttons(tr("Theme"), themes_, &StageSettings::theme));
        compose_row(widgets, position, tr("Light"), mood_buttons(light_labels, &maps::Mood::light));
        compose_row(widgets, position, tr("Weather"),
                    mood_buttons(weather_labels, &maps::Mood::weather));
        compose_row(widgets, position, tr("Music"),
                    name_buttons(tr("Music"), tunes_, &StageSettings::music));
        position.y += 6;
        compose_row(
            widgets, position, tr("Hearts"),
            count_buttons(&PlayerSettings::hearts, hero.options.hearts, 1, level::most_hearts));
        compose_row(widgets, position, tr("Air jumps"),
                    count_buttons(&PlayerSettings::air_jumps, hero.options.air_jumps, 0,
                                  level::most_air_jumps));
        compose_row(widgets, position, tr("Wall jumps"),
                    {toggle(&PlayerSettings::wall_jump, hero.options.wall_jump,
                            tr("The hero can jump off walls"))});
        compose_row(
            widgets, position, tr("Tall flags"),
            {toggle(&PlayerSettings::tall_flags, hero.tall_flags,
                    tr("Flags and the goal reach up to the ceiling, and cannot be jumped over"))});
        compose_row(widgets, position, tr("Medals"), medal_buttons());

        widgets.heading(tr("Settings"), {settings_box.x + 8, settings_box.y + 4},
                        settings_room - 84);
        position = {settings_box.right() - 88, settings_box.y + 6};
        widgets.button(position, close_button(tr("Close")), 80);
    }

    EditorSession& session_;
    std::set<std::string> themes_;
    std::set<std::string> tunes_{""};
    std::pair<std::string, std::string> playing_; ///< The theme and the music that are heard.
};

} // namespace

void open_settings_screen(EditorSession& session) {
    session.bench.selection.clear();
    session.ui.screens.push(std::make_shared<SettingsScreen>(session));
}

void ask_for_size(EditorSession& session) {
    const std::string hint = tr("Columns and rows, such as 120 x 17. The screen shows 30 x 17. The "
                                "map changes at its right and its top.");
    ui::open_prompt(session.ui,
                    {tr("Size"), hint,
                     fmt::format("{} x {}", session.stage().columns(), session.stage().rows()),
                     [&session, hint](const std::string& typed) {
                         const std::optional<std::vector<int>> size = parse_typed_numbers(typed);
                         if (!size || size->size() != 2)
                             throw std::runtime_error{hint};
                         resize_to(session.document, size->front(), size->back());
                         session.document.commit();
                     }});
}

} // namespace ledgehop::editor
