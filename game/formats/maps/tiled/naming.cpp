#include "formats/maps/tiled/naming.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "formats/maps/quoted.hpp"
#include "formats/text/toml.hpp"
#include "level/names.hpp"

#include <algorithm>
#include <utility>

namespace ledgehop::formats::tiled {

std::optional<Meaning> Naming::meaning_of(const std::vector<std::string_view>& names,
                                          const Properties& properties, const std::string& place) {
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
                apply(properties, *meaning.enemy, place);
            if (const auto facing = properties.find("facing");
                facing != properties.end() && meaning.tiles.has(level::tiles::slopes))
                meaning.tiles = level::slope_facing(parse_facing(facing->second));
            return meaning;
        } catch (const BadWord& error) {
            problems_.error(place, error.what());
            return Meaning{};
        }
    }
    return std::nullopt;
}

Meaning Naming::meaning_by(const Rule& rule, Properties properties, const std::string& place) {
    Meaning meaning = rule.meaning;
    if (!meaning.enemy || !rule.takes_properties)
        return meaning;
    const level::KindInfo& kind = catalog_.at(meaning.enemy->kind);
    std::erase_if(properties, [&](const auto& each) {
        return each.first != "facing" && base::find_named(kind.params, each.first) == nullptr;
    });
    apply(properties, *meaning.enemy, place);
    return meaning;
}

bool Naming::knows(std::string_view name) const {
    const std::string text = base::normalize(name);
    return !name.empty() && (legend_.find(name) != nullptr ||
                             (is_in_vocabulary(text, catalog_) &&
                              (counts_later_words() || !is_later_word(text, catalog_))));
}

std::string_view Naming::innermost_known(const std::vector<std::string>& classes) {
    const bool tiles_own = std::exchange(tile_has_later_words_, false);
    const auto found = std::find_if(classes.rbegin(), classes.rend(),
                                    [&](const std::string& name) { return knows(name); });
    tile_has_later_words_ = tiles_own;
    return found != classes.rend() ? std::string_view{*found} : std::string_view{};
}

bool Naming::offer_path(level::Placement& enemy, const std::vector<Point>& path,
                        const std::string& place, std::string_view name) {
    const std::vector<level::ParamInfo>& params = catalog_.at(enemy.kind).params;
    const auto param = std::ranges::find_if(params, [&](const level::ParamInfo& each) {
        return each.type == level::ParamType::path && (name.empty() || each.name == name);
    });
    if (path.empty() || param == params.end() ||
        (name.empty() && base::find_named(enemy.settings, param->name) != nullptr))
        return false;
    apply({{param->name, spell_path(path)}}, enemy, place);
    return true;
}

void Naming::apply(const Properties& properties, level::Placement& enemy,
                   const std::string& place) {
    const level::KindInfo& kind = catalog_.at(enemy.kind);
    for (const auto& [name, value] : properties) {
        try {
            const level::ParamInfo* param = base::find_named(kind.params, name);
            const bool names_a_line = param != nullptr && param->type == level::ParamType::path &&
                                      base::parse_whole(value).has_value();
            if (names_a_line && value != "0" && !lines_.contains(value))
                throw BadWord{tr("{}'s {} is object {}, which is no line or polygon of this map",
                                 kind.name, name, value)};
            set_parameter(enemy, kind, name, names_a_line ? spell_path(lines_[value]) : value);
        } catch (const BadWord& error) {
            // A map from another game has properties of its own.
            if (name != "facing" && base::find_named(kind.params, name) == nullptr)
                problems_.warn(place, tr("{}; it is ignored", error.what()));
            else
                problems_.error(place, error.what());
        }
    }
}

void Naming::count_unknown_class(const std::string& class_name, const std::string& place) {
    ++unknown_classes_.try_emplace(class_name, place, 0).first->second.second;
}

void Naming::report() {
    std::vector<std::string> known = known_words(catalog_);
    std::erase_if(known, [&](const std::string& word) {
        return !map_has_later_words_ && is_later_word(word, catalog_);
    });
    for (const auto& [name, word] : unused_words_)
        problems_.note("",
                       tr("{} does not count as a map word here. To make it, give the map the "
                          "property ledgehop = 2, or put this line in its legend: {} = [{}]",
                          base::quote(name), level::is_valid_name(word) ? word : toml_string(word),
                          toml_string(name)));
    for (const auto& [class_name, seen] : unknown_classes_)
        problems_.warn(seen.first,
                       tr_count("ignored {} object of the class {}, which is no map word or loaded "
                                "enemy; a plugin or a legend may be missing{}",
                                "ignored {} objects of the class {}, which is no map word or "
                                "loaded enemy; a plugin or a legend may be missing{}",
                                seen.second, base::quote(class_name),
                                base::suggest_if_close(base::normalize(class_name), known)));
    for (const auto& [what, count] : decoration_)
        problems_.note("", tr("decoration: {} ({})", what, count));
}

} // namespace ledgehop::formats::tiled
