#include "maps/legend/rules.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace ledgehop::maps {
namespace {

using base::normalize;

std::string key_of(const Selector& selector) {
    if (selector.object)
        return "object " + *selector.object;
    if (selector.tile)
        return fmt::format("tile {}", *selector.tile);
    if (selector.image)
        return "image " + *selector.image;
    if (selector.name)
        return "name " + *selector.name;
    if (selector.property)
        return "property " + *selector.property;
    if (selector.tileset)
        return "tileset " + *selector.tileset;
    return selector.layer ? "layer " + *selector.layer : "";
}

std::vector<std::string> keys_of(const Thing& thing) {
    std::vector<std::string> keys{
        "", "object " + normalize(thing.object), "image " + normalize(thing.image),
        "tileset " + normalize(thing.tileset), "layer " + normalize(thing.layer)};
    for (const std::optional<std::int64_t>& number : {thing.tile, thing.number})
        if (number)
            keys.push_back(fmt::format("tile {}", *number));
    for (const std::string& name : thing.names)
        keys.push_back("name " + normalize(name));
    for (const auto& [name, value] : thing.properties)
        keys.push_back("property " + name);
    return keys;
}

auto particularity_of(const Selector& of) {
    return std::tuple{of.object.has_value(),   of.tile.has_value(),  of.name.has_value(),
                      of.property.has_value(), of.value.has_value(), of.image.has_value(),
                      of.tileset.has_value(),  of.layer.has_value(), of.shapes};
}

} // namespace

bool is_set(std::string_view value) {
    return !value.empty() && value != "false" && value != "no" && base::parse_number(value) != 0;
}

bool Selector::matches(const Thing& thing) const {
    const auto fits = [](const std::optional<std::string>& wanted, const std::string& text) {
        return !wanted || *wanted == normalize(text);
    };
    if (property) {
        const auto found = thing.properties.find(*property);
        if (found == thing.properties.end() ||
            !(value ? fits(value, found->second) : is_set(normalize(found->second))))
            return false;
    }
    const auto is_the_name = [&](const std::string& each) { return fits(name, each); };
    return fits(layer, thing.layer) && fits(tileset, thing.tileset) && fits(image, thing.image) &&
           fits(object, thing.object) && (!shapes || thing.has_shapes) &&
           (!tile || tile == (tileset ? thing.tile : thing.number)) &&
           (!name || std::ranges::any_of(thing.names, is_the_name));
}

bool Selector::is_general() const {
    return !(name || tileset || tile || image || property || object);
}

void Rules::add(Rule rule) {
    std::vector<std::size_t>& alike = by_key_[key_of(rule.selector)];
    for (const std::size_t index : alike)
        if (all_[index].selector == rule.selector && all_[index].meaning != rule.meaning)
            throw BadWord{tr("the same things are given two meanings")};
    if (alike.size() == most_alike)
        throw BadWord{tr("more than the limit of 1,000 entries name the same thing")};
    alike.push_back(all_.size());
    all_.push_back(std::move(rule));
}

const Rule* Rules::find(const Thing& thing, bool general) const {
    if (all_.empty())
        return nullptr;
    const Rule* best = nullptr;
    const auto is_better = [&](const Rule& rule) {
        return best == nullptr || std::pair{particularity_of(rule.selector), best} >
                                      std::pair{particularity_of(best->selector), &rule};
    };
    for (const std::string& key : keys_of(thing))
        if (const auto alike = by_key_.find(key); alike != by_key_.end())
            for (const std::size_t index : alike->second)
                if (const Rule& rule = all_[index]; rule.selector.is_general() == general &&
                                                    is_better(rule) && rule.selector.matches(thing))
                    best = &rule;
    return best;
}

} // namespace ledgehop::maps
