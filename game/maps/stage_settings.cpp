#include "maps/stage_settings.hpp"

#include "files/toml_string.hpp"
#include "sim/rules.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace ledgehop::maps {
namespace {

using TomlValue = std::optional<std::string>;

TomlValue as_toml(const std::string& text) {
    return text.empty() ? TomlValue{} : files::toml_string(text);
}
TomlValue as_toml(Light light) {
    return files::toml_string(light_words.at(static_cast<std::size_t>(light)));
}
TomlValue as_toml(Weather weather) {
    return files::toml_string(weather_words.at(static_cast<std::size_t>(weather)));
}
TomlValue as_toml(const std::vector<int>& numbers) {
    return numbers.empty() ? TomlValue{} : fmt::format("[{}]", fmt::join(numbers, ", "));
}
template <class Value>
TomlValue as_toml(std::optional<Value> value) {
    return value ? fmt::format("{}", *value) : TomlValue{};
}

/// Calls `visit(key, suits_a_pack, field...)` with the same field of each of the settings.
template <class Visit, class... Settings>
void for_each_setting(Visit visit, Settings&... all) {
    visit("title", true, all.title...);
    visit("theme", true, all.theme...);
    visit("music", true, all.music...);
    visit("light", true, all.mood.light...);
    visit("weather", true, all.mood.weather...);
    visit("medals", true, all.medal_seconds...);
    visit("wall_jump", false, all.player.wall_jump...);
    visit("air_jumps", false, all.player.air_jumps...);
    visit("hearts", false, all.player.hearts...);
    visit("tall_flags", false, all.player.tall_flags...);
}

} // namespace

void PlayerSettings::apply_to(level::PlayerTuning& tuning) const {
    level::PlayerOptions& options = tuning.options;
    options = {wall_jump.value_or(options.wall_jump), air_jumps.value_or(options.air_jumps),
               hearts.value_or(options.hearts)};
    tuning.tall_flags = tall_flags.value_or(tuning.tall_flags);
}

void StageSettings::apply_to(MapLook& look) const {
    look.theme = theme;
    look.music = music;
    look.mood = mood;
}

std::vector<SettingLine> changed_lines(const StageSettings& before, const StageSettings& after) {
    std::vector<SettingLine> lines;
    for_each_setting(
        [&](std::string_view key, bool suits_a_pack, const auto& old, const auto& now) {
            if (old != now)
                lines.push_back({key, as_toml(now), suits_a_pack});
        },
        before, after);
    return lines;
}

StageSettings with_changes(StageSettings mine, const StageSettings& before,
                           const StageSettings& after) {
    for_each_setting(
        [](std::string_view /*key*/, bool /*suits_a_pack*/, auto& own, const auto& old,
           const auto& now) {
            if (old != now)
                own = now;
        },
        mine, before, after);
    return mine;
}

int medal_for(std::span<const int> medal_seconds, int ticks) {
    return static_cast<int>(std::ranges::count_if(medal_seconds, [&](std::int64_t seconds) {
        return ticks <= seconds * sim::ticks_per_second;
    }));
}

} // namespace ledgehop::maps
