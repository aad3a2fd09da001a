#include "formats/maps/legend.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "formats/text/toml.hpp"

namespace ledgehop::formats {
namespace {

void add_name(Legend& legend, const toml::node& name, const Meaning& meaning,
              base::Problems& problems) {
    std::optional<std::string> text = name.value_exact<std::string>();
    if (const std::optional<std::int64_t> number = name.value_exact<std::int64_t>())
        text = std::to_string(*number);
    if (!text)
        problems.error(place_of(name),
                       tr("expected a list of the map's names, such as [\"Terrain\"]"));
    else if (!legend.add(*text, meaning))
        problems.error(place_of(name), tr("{} is given two meanings", base::quote(*text)));
}

} // namespace

bool Legend::add(const std::string& name, const Meaning& meaning) {
    normalized_.emplace(base::normalize(name), meaning);
    const Meaning& kept = exact_.emplace(name, meaning).first->second;
    return kept.tiles == meaning.tiles && kept.enemy == meaning.enemy;
}

void Legend::fall_back_on(Legend other) {
    // Otherwise its exact spelling would win over a looser one of our own.
    std::erase_if(other.exact_, [&](const auto& entry) {
        return entry.first.size() > 1 && find(entry.first) != nullptr;
    });
    exact_.merge(other.exact_);
    normalized_.merge(other.normalized_);
}

const Meaning* Legend::find(std::string_view name) const {
    if (const Meaning* exact = find_exact(name); exact != nullptr || exact_.empty())
        return exact;
    const auto found = normalized_.find(base::normalize(name));
    return found != normalized_.end() && !found->first.empty() ? &found->second : nullptr;
}

const Meaning* Legend::find_exact(std::string_view name) const {
    const auto found = exact_.find(name);
    return found != exact_.end() ? &found->second : nullptr;
}

Legend parse_legend(std::string_view text, const std::filesystem::path& file,
                    const level::Catalog& catalog) {
    base::Problems problems{file};
    Legend legend;
    const toml::table root = parse_toml(text, problems);
    for (const auto& [word, names] : root) {
        try {
            const Meaning meaning = parse_meaning(word.str(), catalog);
            if (const toml::array* list = names.as_array())
                for (const toml::node& name : *list)
                    add_name(legend, name, meaning, problems);
            else
                add_name(legend, names, meaning, problems);
        } catch (const BadWord& error) {
            problems.error(place_of(names), error.what());
        }
    }
    problems.throw_if_failed();
    return legend;
}

} // namespace ledgehop::formats
