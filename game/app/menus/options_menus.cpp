#include "app/menus/options_menus.hpp"

#include "app/menus/binding_menus.hpp"
#include "app/menus/menu.hpp"
#include "base/messages.hpp"
#include "files/languages.hpp"
#include "physics/keys.hpp"

#include <algorithm>

namespace ledgehop::app {
namespace {

using saves::Settings;
namespace setting = saves::setting;

MenuItem percent_item(std::string label, Settings& settings, saves::PercentSetting which) {
    int& value = settings.*which.field;
    return {.label = std::move(label),
            .value = [&value] { return std::to_string(value) + "%"; },
            .adjust =
                [&value, which](int step) {
                    value = std::clamp(value + 10 * step, which.least, which.most);
                }};
}

MenuItem flag_item(std::string label, bool& flag) {
    return {.label = std::move(label),
            .value = [&flag] { return flag ? tr("On") : tr("Off"); },
            .adjust = [&flag](int /*step*/) { flag = !flag; }};
}

std::string language_in_use() {
    // TRANSLATORS: not the word for English, but the name of your language in itself.
    const std::string name = tr("English");
    return files::chosen_language().empty() ? tr("Auto ({})", name) : name;
}

MenuItem language_item(App& app) {
    return {.label = tr("Language"), .value = language_in_use, .adjust = [&app](int step) {
                std::vector<std::string> codes = files::offered_languages();
                codes.emplace_back(); // The system's
                const auto now = std::ranges::find(codes, files::chosen_language());
                const auto next =
                    (now - codes.begin() + std::ssize(codes) + step) % std::ssize(codes);
                app.choose_language(codes[static_cast<std::size_t>(next)]);
            }};
}

MenuItem back_item(App& app) {
    return {tr("Back"), [&app] { app.pop(); }};
}

void open_bindings(App& app, bool on_pad) {
    std::vector<MenuItem> items;
    items.reserve(physics::key_table.size() + 1);
    for (const physics::KeyInfo& key : physics::key_table)
        items.push_back(binding_item(app, on_pad, key));
    items.push_back(back_item(app));
    open_menu(app, {.name = "bindings",
                    .heading = on_pad ? tr("Pad") : tr("Keys"),
                    .items = std::move(items),
                    .width = 680});
}

void open_controls(App& app) {
    Settings& settings = app.profile.settings;
    std::vector<MenuItem> items{{tr("Keys..."), [&app] { open_bindings(app, false); }},
                                {tr("Pad..."), [&app] { open_bindings(app, true); }}};
    items.push_back(flag_item(tr("Use pads"), settings.use_pads));
    items.push_back(percent_item(tr("Stick dead zone"), settings, setting::dead_zone));
    items.push_back({tr("Restore the defaults"), [&settings] {
                         settings.keys = saves::default_keys();
                         settings.pad = saves::default_pad();
                         settings.dead_zone = Settings{}.dead_zone;
                     }});
    items.push_back(back_item(app));
    open_menu(
        app,
        {.name = "controls", .heading = tr("Controls"), .items = std::move(items), .width = 480});
}

void open_assists(App& app) {
    Settings& settings = app.profile.settings;
    open_menu(app, {.name = "assists",
                    .heading = tr("Assists"),
                    .lines = {tr("Play in the way that is fun for you."),
                              tr("An assisted time is kept beside your best.")},
                    .items = {percent_item(tr("Game speed"), settings, setting::game_speed),
                              flag_item(tr("Endless lives"), settings.endless_lives),
                              flag_item(tr("Invincible"), settings.invincible), back_item(app)},
                    .width = 520});
}

MenuScreen::Content options_menu(App& app) {
    Settings& settings = app.profile.settings;
    return {.name = "options",
            .heading = tr("Options"),
            .items = {percent_item(tr("Music"), settings, setting::music_volume),
                      percent_item(tr("Effects"), settings, setting::effects_volume),
                      flag_item(tr("Full screen"), settings.full_screen),
                      flag_item(tr("Whole-number scaling"), settings.whole_number_scaling),
                      flag_item(tr("Screen shake"), settings.screen_shake),
                      flag_item(tr("Flashes"), settings.flashes),
                      language_item(app),
                      {tr("Controls..."), [&app] { open_controls(app); }},
                      {tr("Assists..."), [&app] { open_assists(app); }},
                      back_item(app)},
            .width = 480,
            .leave =
                [&app, before = settings] {
                    if (app.profile.settings != before)
                        app.profile.save_settings();
                },
            .again = [&app] { return options_menu(app); }};
}

} // namespace

void open_options(App& app) {
    open_menu(app, options_menu(app));
}

} // namespace ledgehop::app
