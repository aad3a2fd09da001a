#include "formats/maps/tiled/naming.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"

namespace ledgehop::formats::tiled {

std::optional<Meaning> Naming::meaning_of(std::initializer_list<std::string_view> names,
                                          const Properties& properties, const std::string& place) {
    for (const std::string_view name : names) {
        if (!knows(name))
            continue;
        try {
            const Meaning* own = legend_.find(name);
            Meaning meaning =
                own != nullptr ? *own : parse_meaning(base::normalize(name), catalog_);
            if (meaning.enemy)
                apply(properties, *meaning.enemy, place);
            return meaning;
        } catch (const BadWord& error) {
            problems_.error(place, error.what());
            return Meaning{};
        }
    }
    return std::nullopt;
}

bool Naming::knows(std::string_view name) const {
    return !name.empty() &&
           (legend_.find(name) != nullptr || is_in_vocabulary(base::normalize(name), catalog_));
}

void Naming::apply(const Properties& properties, level::Placement& enemy,
                   const std::string& place) {
    const level::KindInfo& kind = catalog_.at(enemy.kind);
    for (const auto& [name, value] : properties) {
        try {
            set_parameter(enemy, kind, name, base::normalize(value));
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
    const std::vector<std::string> known = known_words(catalog_);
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
