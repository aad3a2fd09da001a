#include "maps/vocabulary.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "level/names.hpp"
#include "maps/quoted.hpp"
#include "os/folders.hpp"

#include <algorithm>
#include <functional>
#include <set>

namespace ledgehop::maps {
namespace {

using base::quote;

std::optional<double> parse_value(const level::ParamInfo& param, std::string_view text) {
    if (param.type == level::ParamType::flag && (text == "true" || text == "false"))
        return text == "true" ? 1 : 0;
    return base::parse_number(text);
}

/// "speed = 90" becomes "speed=90".
std::string close_up_equals(std::string_view text) {
    std::string closed;
    for (std::size_t index = 0; index < text.size(); ++index)
        if (text[index] != ' ' || !(closed.ends_with('=') || text.substr(index + 1, 1) == "="))
            closed += text[index];
    return closed;
}

/// Calls `set(name, value)` for each.
void read_parameters(std::string_view word, std::string_view parameters,
                     std::span<const std::string> quoted,
                     const std::function<void(std::string_view, std::string_view)>& set) {
    const std::string closed = close_up_equals(parameters);
    std::set<std::string_view> given;
    for (std::string_view rest = closed; !rest.empty();) {
        std::string_view value = base::take_until(rest, ' ');
        if (value.find('=') == std::string_view::npos)
            throw BadWord{tr("expected name=value after {}, not {}", quote(word), quote(value))};
        const std::string_view name = base::take_until(value, '=');
        if (!given.insert(name).second)
            throw BadWord{tr("{} is given twice", quote(name))};
        if (value == "\"\"" && !quoted.empty()) {
            value = quoted.front();
            quoted = quoted.subspan(1);
        }
        set(name, value);
    }
}

level::ParamValue parse_setting(const level::KindInfo& kind, const level::ParamInfo& param,
                                std::string_view value) {
    if (param.type == level::ParamType::path)
        return {.name = param.name, .path = parse_path(value)};
    if (param.type == level::ParamType::text) {
        if (value.size() > LH_MAX_NOTE)
            throw BadWord{
                tr("{}'s {} is longer than the limit of 200 bytes", kind.name, param.name)};
        return {.name = param.name, .text = std::string{value}};
    }
    const std::optional<double> number = parse_value(param, base::normalize(value));
    if (!number || !param.accepts(*number))
        throw BadWord{tr("{}'s {} must be {}, not {}", kind.name, param.name,
                         param.describe_range(), quote(base::normalize(value)))};
    return {param.name, param.as_stored(*number)};
}

/// The bundled kinds that each major version brought, from version 1, with a space on both sides of
/// each. A bundled kind that is not listed yet belongs to `newest_word_version`.
constexpr std::array<std::string_view, 2> kinds_by_version{
    " boss bouncer charger cog crawler crusher flyer hopper shell shot spiny turret walker ",
    " acorn avalanche belt bomb box bumper chain crate crumble darter door fan feather fish gate "
    "gem geode ghost grip hailspike heart hook icicle key leaper lever lift lilypad lock mount "
    "mudball nugget pebble plate ripple shard sign sledder snowball thrower tongue tusker "
    "whiskers yeti "};

} // namespace

std::vector<std::string> known_words(const level::Catalog& catalog) {
    std::vector<std::string> words = base::names_of(catalog.kinds);
    words.emplace_back(level::air_word);
    for (const level::TileType& tile : level::tile_table)
        if (tile.facing != Facing::left)
            words.emplace_back(tile.word);
    return words;
}

int version_of_word(std::string_view text, const level::Catalog& catalog) {
    const std::string_view word = base::take_until(text, ' ');
    if (const std::optional<level::Tiles> tiles = level::tiles_of_word(word))
        return tiles->empty() ? 1 : tiles->front().since;
    const std::optional<std::size_t> kind = catalog.index_of(word);
    if (!kind || !catalog.libraries.at(catalog.kinds[*kind].library).is_bundled)
        return 1;
    return version_of_bundled_kind(word);
}

bool is_sought_word(std::string_view text, const level::Catalog& catalog) {
    return is_in_vocabulary(text, catalog) &&
           version_of_word(text, catalog) <= last_sought_word_version;
}

int version_of_bundled_kind(std::string_view name) {
    const std::string spaced = fmt::format(" {} ", name);
    for (std::size_t index = 0; index < kinds_by_version.size(); ++index)
        if (kinds_by_version[index].find(spaced) != std::string_view::npos)
            return static_cast<int>(index) + 1;
    return newest_word_version;
}

Facing parse_facing(std::string_view value) {
    const std::string word = base::normalize(value);
    if (word != "left" && word != "right")
        throw BadWord{tr("facing must be left or right, not {}", quote(word))};
    return word == "left" ? Facing::left : Facing::right;
}

bool is_in_vocabulary(std::string_view text, const level::Catalog& catalog) {
    const std::string_view word = base::take_until(text, ' ');
    return (level::tiles_of_word(word) || catalog.index_of(word)) &&
           (text.empty() || text.find('=') != std::string_view::npos);
}

Meaning parse_meaning(std::string_view written, const level::Catalog& catalog) {
    const Unquoted unquoted = take_out_quotes(written);
    std::string_view text = unquoted.outline;
    const std::string_view word = base::take_until(text, ' ');
    if (std::optional<level::Tiles> tiles = level::tiles_of_word(word)) {
        if (!text.empty() && !tiles->has(level::tiles::slopes))
            throw BadWord{tr("{} takes no parameters, but has {}", quote(word), quote(text))};
        read_parameters(word, text, unquoted.values,
                        [&](std::string_view name, std::string_view value) {
                            if (name != "facing")
                                throw BadWord{tr("{} has no parameter {}{}", word, quote(name),
                                                 base::suggest(name, {"facing"}))};
                            tiles = level::slope_facing(parse_facing(value));
                        });
        return {*tiles, std::nullopt};
    }
    if (const std::optional<std::size_t> index = catalog.index_of(word)) {
        const level::KindInfo& kind = catalog.kinds[*index];
        level::Placement enemy{{}, kind.name, {}, {}};
        read_parameters(word, text, unquoted.values,
                        [&](std::string_view name, std::string_view value) {
                            set_parameter(enemy, kind, name, value);
                        });
        return {{}, enemy};
    }
    throw BadWord{tr("{} is not a map word, and no loaded plugin offers an enemy of that kind{}. A "
                     "plugin goes in a "
                     "--plugins folder or in {}; a .wasm also in its pack's plugins/",
                     quote(word), base::suggest(word, known_words(catalog)),
                     (os::user_data_folder() / "plugins").string())};
}

void set_parameter(level::Placement& enemy, const level::KindInfo& kind, std::string_view name,
                   std::string_view value) {
    if (name == "facing") {
        enemy.facing = parse_facing(value);
        return;
    }
    const level::ParamInfo* param = base::find_named(kind.params, name);
    if (param == nullptr) {
        std::vector<std::string> names = base::names_of(kind.params);
        names.emplace_back("facing");
        throw BadWord{
            tr("{} has no parameter {}{}", kind.name, quote(name), base::suggest(name, names))};
    }
    level::ParamValue setting = parse_setting(kind, *param, value);

    // Kept in order of name, so that a stage is the same whichever format it came from.
    std::erase_if(enemy.settings, [&](const level::ParamValue& each) { return each.name == name; });
    if (param->is_numeric() || !setting.text.empty() || !setting.path.empty())
        enemy.settings.push_back(std::move(setting));
    std::ranges::sort(enemy.settings, {}, &level::ParamValue::name);
}

std::string spell(const level::ParamInfo& param, double value) {
    if (!param.is_numeric())
        return "\"\"";
    if (param.type == level::ParamType::flag)
        return value != 0 ? "true" : "false";
    return base::to_text(value);
}

std::string spell(const level::ParamInfo& param, const level::ParamValue& setting) {
    if (param.is_numeric())
        return spell(param, setting.value);
    return param.type == level::ParamType::text ? setting.text : spell_path(setting.path);
}

std::string spell(const level::Placement& enemy, const level::Catalog& catalog) {
    const level::KindInfo& kind = catalog.at(enemy.kind);
    std::string text = enemy.kind;
    for (const level::ParamValue& setting : enemy.settings)
        if (const level::ParamInfo* param = base::find_named(kind.params, setting.name))
            text +=
                " " + setting.name + "=" +
                (param->is_numeric() ? spell(*param, setting) : in_quotes(spell(*param, setting)));
    if (enemy.facing)
        text += *enemy.facing == Facing::left ? " facing=left" : " facing=right";
    return text;
}

std::string spell(const Meaning& meaning, const level::Catalog& catalog) {
    if (meaning.enemy)
        return spell(*meaning.enemy, catalog);
    if (meaning.tiles.size() == 1)
        return level::spelling_of(meaning.tiles.front());
    return std::string{meaning.tiles.empty() ? level::air_word : meaning.tiles.front().word};
}

} // namespace ledgehop::maps
