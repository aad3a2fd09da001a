#include "formats/maps/vocabulary.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "level/names.hpp"

#include <algorithm>

namespace ledgehop::formats {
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

level::Placement parse_enemy(const level::KindInfo& kind, std::string_view parameters) {
    level::Placement enemy;
    enemy.kind = kind.name;
    const std::string closed = close_up_equals(parameters);
    for (std::string_view rest = closed; !rest.empty();) {
        std::string_view value = base::take_until(rest, ' ');
        if (value.find('=') == std::string_view::npos)
            throw BadWord{
                tr("expected name=value after {}, not {}", quote(kind.name), quote(value))};
        const std::string_view name = base::take_until(value, '=');
        if (name == "facing" ? enemy.facing.has_value()
                             : base::find_named(enemy.settings, name) != nullptr)
            throw BadWord{tr("{} is given twice", quote(name))};
        set_parameter(enemy, kind, name, value);
    }
    return enemy;
}

} // namespace

std::vector<std::string> known_words(const level::Catalog& catalog) {
    std::vector<std::string> words = base::names_of(catalog.kinds);
    words.emplace_back(level::air_word);
    for (const level::TileType& tile : level::tile_table)
        words.emplace_back(tile.word);
    return words;
}

bool is_in_vocabulary(std::string_view text, const level::Catalog& catalog) {
    const std::string_view word = base::take_until(text, ' ');
    return (level::tiles_of_word(word) || catalog.index_of(word)) &&
           (text.empty() || text.find('=') != std::string_view::npos);
}

Meaning parse_meaning(std::string_view text, const level::Catalog& catalog) {
    const std::string_view word = base::take_until(text, ' ');
    if (const std::optional<level::Tiles> tiles = level::tiles_of_word(word)) {
        if (!text.empty())
            throw BadWord{tr("{} takes no parameters, but has {}", quote(word), quote(text))};
        return {*tiles, std::nullopt};
    }
    if (const std::optional<std::size_t> kind = catalog.index_of(word))
        return {{}, parse_enemy(catalog.kinds[*kind], text)};
    if (level::is_reserved(word))
        throw BadWord{tr("{} is kept for a tile that this version does not have", quote(word))};
    throw BadWord{tr("{} is not a map word, and no loaded plugin offers an enemy of that kind{}",
                     quote(word), base::suggest(word, known_words(catalog)))};
}

void set_parameter(level::Placement& enemy, const level::KindInfo& kind, std::string_view name,
                   std::string_view value) {
    if (name == "facing") {
        if (value != "left" && value != "right")
            throw BadWord{tr("facing must be left or right, not {}", quote(value))};
        enemy.facing = value == "left" ? Facing::left : Facing::right;
        return;
    }
    const level::ParamInfo* param = base::find_named(kind.params, name);
    if (param == nullptr) {
        std::vector<std::string> names = base::names_of(kind.params);
        names.emplace_back("facing");
        throw BadWord{
            tr("{} has no parameter {}{}", kind.name, quote(name), base::suggest(name, names))};
    }
    const std::optional<double> number = parse_value(*param, value);
    if (!number || !param->accepts(*number))
        throw BadWord{tr("{}'s {} must be {}, not {}", kind.name, param->name,
                         param->describe_range(), quote(value))};

    // Kept in order of name, so that a stage is the same whichever format it came from.
    std::erase_if(enemy.settings, [&](const level::ParamValue& each) { return each.name == name; });
    enemy.settings.push_back({param->name, param->as_stored(*number)});
    std::ranges::sort(enemy.settings, {}, &level::ParamValue::name);
}

std::string spell(const level::ParamInfo& param, double value) {
    if (param.type == level::ParamType::flag)
        return value != 0 ? "true" : "false";
    return base::to_text(value);
}

std::string spell(const level::Placement& enemy, const level::Catalog& catalog) {
    const level::KindInfo& kind = catalog.at(enemy.kind);
    std::string text = enemy.kind;
    for (const level::ParamValue& setting : enemy.settings)
        if (const level::ParamInfo* param = base::find_named(kind.params, setting.name))
            text += " " + setting.name + "=" + spell(*param, setting.value);
    if (enemy.facing)
        text += *enemy.facing == Facing::left ? " facing=left" : " facing=right";
    return text;
}

} // namespace ledgehop::formats
