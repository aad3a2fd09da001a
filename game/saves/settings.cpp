#include "saves/settings.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "files/encoding.hpp"
#include "files/toml.hpp"
#include "files/zipped.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace ledgehop::saves {
namespace {

constexpr int settings_version = 1;

struct FlagSetting {
    const char* key;
    bool Settings::*field;
};

constexpr std::array percentages{setting::music_volume, setting::effects_volume,
                                 setting::game_speed, setting::dead_zone};
constexpr std::array flags{FlagSetting{"full_screen", &Settings::full_screen},
                           FlagSetting{"whole_number_scaling", &Settings::whole_number_scaling},
                           FlagSetting{"screen_shake", &Settings::screen_shake},
                           FlagSetting{"flashes", &Settings::flashes},
                           FlagSetting{"endless_lives", &Settings::endless_lives},
                           FlagSetting{"invincible", &Settings::invincible},
                           FlagSetting{"use_pads", &Settings::use_pads},
                           FlagSetting{"pad_numbers_migrated", &Settings::pad_numbers_migrated}};
constexpr int largest_window = 32'767;

void read_bindings(const toml::node* node, Bindings& bindings, base::Problems& problems) {
    if (node == nullptr)
        return;
    const toml::table* table = node->as_table();
    if (table == nullptr)
        return problems.error(files::place_of(*node),
                              tr("expected a table of bindings, not {}", files::show(*node)));
    std::vector<std::string> actions;
    for (auto& [action, controls] : bindings) {
        actions.push_back(action);
        if (table->contains(action))
            controls = files::texts_at(*table, action, problems);
    }
    files::reject_unknown_keys(*table, actions, problems);

    // A saved binding wins over the default of an action that the file does not have.
    for (auto& [action, controls] : bindings)
        for (const auto& [other, saved] : bindings)
            if (!table->contains(action) && table->contains(other))
                std::erase_if(controls, [&ids = saved](const std::string& id) {
                    return std::ranges::count(ids, id) > 0;
                });
}

/// Version 1.0.0 saved its defaults too, as raw numbers. It did not know which button is Start, and
/// paused on four; a player could only bind one, or take some of the four away.
void renew_old_defaults(Bindings& pad) {
    constexpr std::array old_pause{"Button 7", "Button 9", "Button 10", "Button 11"};
    const auto paused = [&](const std::string& id) {
        return std::ranges::count(old_pause, id) > 0;
    };
    const Bindings defaults = default_pad();
    if (pad.at("pause").size() > 1 && std::ranges::all_of(pad.at("pause"), paused))
        pad.at("pause") = defaults.at("pause");
    for (const auto& [action, id] : {std::pair{"jump", "Button 0"}, {"rewind", "Button 1"}})
        if (pad.at(action) == std::vector<std::string>{id})
            pad.at(action) = defaults.at(action);
}

std::string format_bindings(const char* heading, const Bindings& bindings) {
    std::string text = fmt::format("\n[{}]\n", heading);
    for (const auto& [action, controls] : bindings)
        text +=
            fmt::format("{} = [{}]\n", action, base::joined(controls, ", ", files::toml_string));
    return text;
}

} // namespace

Bindings default_keys() {
    return {{"left", {"Left", "A"}}, {"right", {"Right", "D"}}, {"jump", {"Z", "Space"}},
            {"up", {"Up", "W"}},     {"down", {"Down", "S"}},   {"action", {"C"}},
            {"rewind", {"X"}},       {"retry", {"R"}},          {"pause", {"Escape"}}};
}

Bindings default_keys_2() {
    return {{"left", {"J"}},   {"right", {"L"}}, {"jump", {"N"}}, {"up", {"I"}}, {"down", {"K"}},
            {"action", {"M"}}, {"rewind", {}},   {"retry", {}},   {"pause", {}}};
}

Bindings default_pad() {
    return {{"left", {"Stick left", "D-pad left"}},
            {"right", {"Stick right", "D-pad right"}},
            {"jump", {"Pad south"}},
            {"up", {"Stick up", "D-pad up"}},
            {"down", {"Stick down", "D-pad down"}},
            {"action", {"Pad west"}},
            {"rewind", {"Pad east"}},
            {"retry", {"Pad back"}},
            {"pause", {"Pad start"}}};
}

void Settings::drop_shared_keys() {
    for (const auto& [action, taken] : keys)
        for (const std::string& id : taken)
            for (auto& [other, ids] : keys_2)
                std::erase(ids, id);
}

Settings merge_settings(const Settings& before, const Settings& ours, Settings theirs) {
    const auto merge = [&](auto... fields) {
        ((theirs.*fields = ours.*fields != before.*fields ? ours.*fields : theirs.*fields), ...);
    };
    for (const PercentSetting& each : percentages)
        merge(each.field);
    for (const FlagSetting& each : flags)
        merge(each.field);
    merge(&Settings::keys, &Settings::pad, &Settings::keys_2, &Settings::pad_2, &Settings::language,
          &Settings::site, &Settings::hat, &Settings::color, &Settings::window_width,
          &Settings::window_height, &Settings::last_pack);
    theirs.drop_shared_keys();
    return theirs;
}

Settings parse_settings(std::string_view text, const std::filesystem::path& file) {
    base::Problems problems{file};
    const toml::table root = files::parse_saved_toml(text, settings_version, problems);
    Settings settings;
    std::vector<std::string> known{
        "version",       "keys",     "pad", "end",   "window_width", "window_height", "last_pack",
        "last_pack_hex", "language", "hat", "color", "site",         "keys_2",        "pad_2"};
    for (const PercentSetting& each : percentages) {
        known.emplace_back(each.key);
        settings.*each.field = files::whole_at(root, each.key, each.least, each.most, problems)
                                   .value_or(settings.*each.field);
    }
    for (const FlagSetting& each : flags) {
        known.emplace_back(each.key);
        if (const toml::node* node = root.get(each.key); node != nullptr && !node->is_boolean())
            problems.error(files::place_of(*node),
                           tr("{} must be true or false, not {}", each.key, files::show(*node)));
        settings.*each.field = root[each.key].value_or(settings.*each.field);
    }
    read_bindings(root.get("keys"), settings.keys, problems);
    read_bindings(root.get("pad"), settings.pad, problems);
    read_bindings(root.get("keys_2"), settings.keys_2, problems);
    read_bindings(root.get("pad_2"), settings.pad_2, problems);
    settings.drop_shared_keys();
    if (!root.contains("use_pads")) // Every version after 1.0.0 writes this key.
        renew_old_defaults(settings.pad);
    settings.window_width =
        files::whole_at(root, "window_width", 0, largest_window, problems).value_or(0);
    settings.window_height =
        files::whole_at(root, "window_height", 0, largest_window, problems).value_or(0);
    settings.last_pack = files::name_at(root, "last_pack", problems);
    settings.language = files::text_at(root, "language", "", problems);
    settings.site = files::text_at(root, "site", "", problems);
    settings.hat = files::text_at(root, "hat", "", problems);
    settings.color = files::text_at(root, "color", "", problems);
    files::reject_unknown_keys(root, known, problems);
    problems.throw_if_failed();
    return settings;
}

Settings stored_settings(const std::filesystem::path& config_folder) {
    const std::filesystem::path file = config_folder / "settings.toml";
    try {
        if (file.has_parent_path() && files::is_file(file))
            return parse_settings(files::read_text(file), file);
    } catch (const base::FileError&) {
        // The window says what is wrong with the settings.
    }
    return {};
}

std::string format_settings(const Settings& settings) {
    std::string text = "\n";
    for (const PercentSetting& each : percentages)
        text += fmt::format("{} = {}\n", each.key, settings.*each.field);
    for (const FlagSetting& each : flags)
        text += fmt::format("{} = {}\n", each.key, settings.*each.field);
    text += fmt::format("window_width = {}\nwindow_height = {}\n", settings.window_width,
                        settings.window_height);
    for (const auto& [key, value] : {std::pair{"language", settings.language},
                                     {"site", settings.site},
                                     {"hat", settings.hat},
                                     {"color", settings.color}})
        if (!value.empty())
            text += fmt::format("{} = {}\n", key, files::toml_string(value));
    text += files::name_lines("last_pack", settings.last_pack);
    return files::saved_toml(settings_version, text + format_bindings("keys", settings.keys) +
                                                   format_bindings("pad", settings.pad) +
                                                   format_bindings("keys_2", settings.keys_2) +
                                                   format_bindings("pad_2", settings.pad_2));
}

} // namespace ledgehop::saves
