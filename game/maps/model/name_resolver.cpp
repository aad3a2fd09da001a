#include "maps/model/name_resolver.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "files/toml.hpp"
#include "level/names.hpp"
#include "maps/quoted.hpp"

#include <algorithm>
#include <utility>

namespace ledgehop::maps {
namespace {

bool takes(const level::KindInfo& kind, const std::string& property) {
    return property == "facing" || base::find_named(kind.params, property) != nullptr;
}

} // namespace

std::optional<Meaning> NameResolver::meaning_of(const std::vector<std::string_view>& names,
                                                const CustomProperties& properties,
                                                const std::string& place) {
    for (const std::string_view name : names) {
        if (!knows(name)) {
            if (const std::string text = base::normalize(name);
                is_in_vocabulary(text, catalog_) && unused_words_.size() < 100)
                unused_words_.try_emplace(std::string{name}, text);
            continue;
        }
        try {
            const Meaning* own = legend_.find(name);
            Meaning meaning = own != nullptr ? *own : parse_meaning(name, catalog_);
            if (meaning.enemy)
                apply(properties, true, *meaning.enemy, place);
            if (meaning.tiles.has(level::tiles::slopes))
                turn_slope(properties, meaning, place);
            return meaning;
        } catch (const BadWord& error) {
            problems_.error(place, error.what());
            return Meaning{};
        }
    }
    return std::nullopt;
}

Meaning NameResolver::meaning_by(const LegendRule& rule, const CustomProperties& properties,
                                 const std::string& place) {
    Meaning meaning = rule.meaning;
    if (meaning.enemy && rule.takes_properties)
        apply(properties, false, *meaning.enemy, place);
    return meaning;
}

bool NameResolver::knows(std::string_view name) const {
    const std::string text = base::normalize(name);
    return !name.empty() &&
           (legend_.find(name) != nullptr ||
            (is_in_vocabulary(text, catalog_) &&
             version_of_word(text, catalog_) <= std::max(map_version_, tile_version_)));
}

std::string_view NameResolver::innermost_known(const std::vector<std::string>& classes) {
    const int tiles_own = std::exchange(tile_version_, 1);
    const auto found = std::find_if(classes.rbegin(), classes.rend(),
                                    [&](const std::string& name) { return knows(name); });
    tile_version_ = tiles_own;
    return found != classes.rend() ? std::string_view{*found} : std::string_view{};
}

bool NameResolver::offer_path(level::Placement& enemy, const std::vector<Point>& path,
                              const std::string& place, std::string_view name) {
    const std::vector<level::ParamInfo>& params = catalog_.at(enemy.kind).params;
    const auto param = std::ranges::find_if(params, [&](const level::ParamInfo& each) {
        return each.type == level::ParamType::path && (name.empty() || each.name == name);
    });
    if (path.empty() || param == params.end() ||
        (name.empty() && base::find_named(enemy.settings, param->name) != nullptr))
        return false;
    apply(param->name, spell_path(path), {}, enemy, place);
    return true;
}

void NameResolver::apply(const CustomProperties& properties, bool warns_of_unknown,
                         level::Placement& enemy, const std::string& place) {
    const level::KindInfo& kind = catalog_.at(enemy.kind);
    for (const auto& [name, value] : properties.values()) {
        const PropertyInfo info = properties.info(name);
        if (!takes(kind, name) && (!warns_of_unknown || info.is_default() || info.is_member))
            continue;
        // Tiled gives each member of a class a value, wanted or not.
        if (info.is_default() && (value.empty() || is_given(enemy, name)))
            continue;
        apply(name, value, info, enemy, place);
    }
}

void NameResolver::apply(const std::string& name, const std::string& value, PropertyInfo info,
                         level::Placement& enemy, const std::string& place) {
    const level::KindInfo& kind = catalog_.at(enemy.kind);
    try {
        const level::ParamInfo* param = base::find_named(kind.params, name);
        const bool names_a_line = param != nullptr && param->type == level::ParamType::path &&
                                  base::parse_whole(value).has_value();
        if (names_a_line && value != "0" && !lines_.contains(value))
            throw BadWord{tr("{}'s {} is object {}, which is not a line or a polygon of this map",
                             kind.name, name, value)};
        set_parameter(enemy, kind, name, names_a_line ? spell_path(lines_[value]) : value);
    } catch (const BadWord& error) {
        // A map from another game has properties of its own.
        if (!takes(kind, name))
            problems_.warn(place, tr("{}; it is ignored", error.what()));
        else
            report_bad_value(name, info, error, place);
    }
}

/// Whether the legend's word or the object's own line has set the parameter. Either wins over the
/// default of a class.
bool NameResolver::is_given(const level::Placement& enemy, const std::string& parameter) const {
    if (parameter == "facing")
        return enemy.facing.has_value();
    const level::ParamInfo* param = base::find_named(catalog_.at(enemy.kind).params, parameter);
    return (is_line_ && param->type == level::ParamType::path) ||
           base::find_named(enemy.settings, parameter) != nullptr;
}

void NameResolver::turn_slope(const CustomProperties& properties, Meaning& slope,
                              const std::string& place) {
    const auto facing = properties.values().find("facing");
    const PropertyInfo info = properties.info("facing");
    const bool is_directed = slope.tiles.size() == 1;
    if (facing == properties.values().end() ||
        (info.is_default() && (facing->second.empty() || is_directed)))
        return;
    try {
        slope.tiles = level::slope_facing(parse_facing(facing->second));
    } catch (const BadWord& error) {
        report_bad_value("facing", info, error, place);
        slope = info.is_default() ? slope : Meaning{};
    }
}

void NameResolver::report_bad_value(const std::string& name, PropertyInfo info,
                                    const BadWord& error, const std::string& place) {
    if (info.is_default())
        problems_.warn(place, tr("the default that its class gives {} is ignored: {}",
                                 base::quote(name), error.what()));
    else if (info.is_list)
        problems_.error(place,
                        tr("the list {} cannot be used: {}", base::quote(name), error.what()));
    else
        problems_.error(place, error.what());
}

void NameResolver::count_unknown_class(const std::string& class_name, const std::string& place) {
    ++unknown_classes_.try_emplace(class_name, place, 0).first->second.second;
}

void NameResolver::report() {
    std::vector<std::string> known = known_words(catalog_);
    std::erase_if(known, [&](const std::string& word) {
        return version_of_word(word, catalog_) > map_version_;
    });
    for (const auto& [name, word] : unused_words_)
        // An unknown class gets a warning anyway, which the note explains.
        if (is_sought_word(word, catalog_) || unknown_classes_.contains(name))
            problems_.note("",
                           tr("{} does not count as a map word here. To make it, give the map the "
                              "property ledgehop = {}, or put this line in its legend: {} = [{}]",
                              base::quote(name), version_of_word(word, catalog_),
                              level::is_valid_name(word) ? word : files::toml_string(word),
                              files::toml_string(name)));
    for (const auto& [class_name, item] : unknown_classes_)
        problems_.warn(item.first,
                       tr_count("ignored {} object of the class {}, which is no map word or loaded "
                                "enemy; a plugin or a legend may be missing{}",
                                "ignored {} objects of the class {}, which is no map word or "
                                "loaded enemy; a plugin or a legend may be missing{}",
                                item.second, base::quote(class_name),
                                base::suggest_if_close(base::normalize(class_name), known)));
    for (const auto& [what, count] : decoration_)
        problems_.note("", tr("decoration: {} ({})", what, count));
}

} // namespace ledgehop::maps
