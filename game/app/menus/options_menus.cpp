#include "app/menus/options_menus.hpp"

#include "app/input/control_labels.hpp"
#include "app/menus/menu.hpp"
#include "base/messages.hpp"
#include "base/wording.hpp"
#include "physics/keys.hpp"

#include <algorithm>

namespace ledgehop::app {
namespace {

using formats::Settings;
namespace setting = formats::setting;

MenuItem percent_item(std::string label, Settings& settings, formats::PercentSetting which) {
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

MenuItem back_item(App& app) {
    return {tr("Back"), [&app] { app.pop(); }};
}

void ask_for_control(App& app, bool on_pad, const physics::KeyInfo& key) {
    const auto take_press = [&app, on_pad, action = std::string{key.word}](const Press& press) {
        const bool reserved = press.control == "Escape" ||
                              (press.control.size() > 1 && press.control.starts_with('F'));
        if (press.from_pad != on_pad || reserved)
            return false;
        Settings& settings = app.profile.settings;
        rebind(on_pad ? settings.pad : settings.keys, action, press.control);
        app.pop();
        return true;
    };
    open_menu(app, {.name = "rebind",
                    .heading = tr("Rebind"),
                    .lines = {on_pad ? tr("Press a button for {}.", key.label)
                                     : tr("Press a key for {}.", key.label)},
                    .items = {{tr("Cancel (Escape)"), [&app] { app.pop(); }}},
                    .intercept = take_press});
}

MenuItem binding_item(App& app, bool on_pad, const physics::KeyInfo& key) {
    const auto list_controls = [&app, on_pad, action = std::string{key.word}] {
        const Settings& settings = app.profile.settings;
        return base::joined((on_pad ? settings.pad : settings.keys).at(action), ", ", label_of);
    };
    return {on_pad ? tr("Pad: {}", key.label) : tr("Keys: {}", key.label),
            [&app, on_pad, &key] { ask_for_control(app, on_pad, key); }, list_controls};
}

void open_controls(App& app) {
    Settings& settings = app.profile.settings;
    std::vector<MenuItem> items;
    for (const bool on_pad : {false, true})
        for (const physics::KeyInfo& key : physics::key_table)
            items.push_back(binding_item(app, on_pad, key));
    items.push_back(percent_item(tr("Stick dead zone"), settings, setting::dead_zone));
    items.push_back({tr("Restore the defaults"), [&settings] {
                         settings.keys = formats::default_keys();
                         settings.pad = formats::default_pad();
                         settings.dead_zone = Settings{}.dead_zone;
                     }});
    items.push_back(back_item(app));
    open_menu(
        app,
        {.name = "controls", .heading = tr("Controls"), .items = std::move(items), .width = 680});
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

} // namespace

void open_options(App& app) {
    Settings& settings = app.profile.settings;
    open_menu(app, {.name = "options",
                    .heading = tr("Options"),
                    .items = {percent_item(tr("Music"), settings, setting::music_volume),
                              percent_item(tr("Effects"), settings, setting::effects_volume),
                              flag_item(tr("Full screen"), settings.full_screen),
                              flag_item(tr("Whole-number scaling"), settings.whole_number_scaling),
                              flag_item(tr("Screen shake"), settings.screen_shake),
                              flag_item(tr("Flashes"), settings.flashes),
                              {tr("Controls..."), [&app] { open_controls(app); }},
                              {tr("Assists..."), [&app] { open_assists(app); }},
                              back_item(app)},
                    .width = 480,
                    .leave = [&app, before = settings] {
                        if (app.profile.settings != before)
                            app.profile.save_settings();
                    }});
}

} // namespace ledgehop::app
