#include "importer/guessing/legend_lines.hpp"

#include "base/messages.hpp"
#include "base/named.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "maps/legend/legend_text.hpp"

#include <set>

namespace ledgehop::importer {
namespace {

using maps::MapItem;
using maps::Selector;
using Basis = Classification::Basis;

void classify_the_rest(ImportContext& context, Strictness strictness) {
    context.for_each([&](const MapItem& item, Classification& result) {
        if (result.is_undecided())
            result = {Basis::layer,
                      Category::scenery,
                      "air",
                      selector_of_its_sort(item),
                      tr("nothing says what it is"),
                      false,
                      context.layer_of(item).sort != maps::MapLayer::Sort::tiles};
        if (strictness == Strictness::careful && result.word == "slope") {
            result.word = "solid";
            result.reason = tr("a slope, but it is unclear which way it rises");
            result.is_doubtful = true;
        }
        // A name of ours, such as "shell", would win over an entry for its layer.
        for (const std::string& name : item.info.names)
            if (result.selector.is_general() &&
                maps::is_sought_word(base::normalize(name), context.catalog))
                result.selector.name = name;
    });
}

/// An entry that is right for one item may also match another, which then needs its own entry.
void tell_apart(ImportContext& context) {
    maps::LegendRules rules;
    std::map<Selector, std::string> words;
    context.for_each([&](const MapItem& /*seen*/, const Classification& result) {
        if (result.basis != Basis::given &&
            words.emplace(normalized(result.selector), result.word).second)
            rules.add({normalized(result.selector), {}});
    });
    context.for_each([&](const MapItem& item, Classification& result) {
        const maps::LegendRule* rule = rules.find(item.info, false);
        rule = rule != nullptr ? rule : rules.find(item.info, true);
        if (result.basis == Basis::given ||
            (rule != nullptr && words.at(rule->selector) == result.word &&
             rule->selector.shapes == result.selector.shapes))
            return;
        const bool shapes = result.selector.shapes;
        result.selector = selector_of(item);
        result.selector.shapes = shapes;
        // Items that no selector can tell apart get the same word.
        result.word = words.emplace(normalized(result.selector), result.word).first->second;
    });
}

/// Another game's speed is in units of its own.
bool would_misread_properties(const MapItem& item, const Classification& result,
                              const level::Catalog& catalog, Strictness strictness) {
    const level::KindInfo* kind =
        base::find_named(catalog.kinds, result.word.substr(0, result.word.find(' ')));
    return kind != nullptr && (strictness == Strictness::careful || !result.is_our_kind) &&
           std::ranges::any_of(item.info.properties, [&](const auto& property) {
               return property.first == "facing" ||
                      base::find_named(kind->params, property.first) != nullptr;
           });
}

std::string subject_of(const MapItem& item, const Selector& selector) {
    using base::quote;
    const maps::ItemInfo& info = item.info;
    if (selector.object)
        return tr("{} at tile {}, {}",
                  info.names.empty() ? tr("object {}", quote(info.object))
                                     : quote(info.names.front()),
                  item.cells.front().column, item.cells.front().row);
    if (selector.tile)
        return tr("tile {} of {} in layer {}", *selector.tile,
                  quote(info.image.empty() ? selector.tileset.value_or(info.layer) : info.image),
                  quote(info.layer));
    if (selector.name)
        return quote(*selector.name);
    if (selector.property)
        return tr("the property {}",
                  quote(selector.value.value_or("").empty()
                            ? *selector.property
                            : *selector.property + " = " + selector.value.value_or("")));
    if (selector.image)
        return tr("the image {}", quote(*selector.image));
    if (selector.tileset)
        return tr("the tileset {}", quote(*selector.tileset));
    return selector.shapes ? tr("the shapes in layer {}", quote(info.layer))
                           : tr("layer {}", quote(info.layer));
}

/// What the report calls an item that has an entry of its own, together with others like it.
std::string group_of(const MapItem& item, bool shares_its_layer) {
    if (!item.is_object)
        return tr("some tiles of layer {}", base::quote(item.info.layer));
    return item.info.names.empty() && shares_its_layer
               ? tr("some objects of layer {}", base::quote(item.info.layer))
               : subject_of(item, selector_of_its_sort(item));
}

void add_to_draft(ImportContext& context, Strictness strictness, LegendDraft& draft) {
    std::set<Selector> without_properties;
    std::map<std::string, std::set<std::string>> words_by_layer;
    context.for_each([&](const MapItem& item, const Classification& result) {
        words_by_layer[item.info.layer].insert(result.word);
        if (would_misread_properties(item, result, context.catalog, strictness))
            without_properties.insert(normalized(result.selector));
    });
    context.for_each([&](const MapItem& item, const Classification& result) {
        const bool shares_its_layer = words_by_layer[item.info.layer].size() > 1;
        const bool is_the_rest = result.word == "air" &&
                                 result.selector == Selector{.layer = item.info.layer} &&
                                 shares_its_layer;
        const bool is_one = result.selector.object || result.selector.tile;
        if (result.basis != Basis::given)
            draft.add({{result.word,
                        maps::spell(result.selector,
                                    !without_properties.contains(normalized(result.selector)))},
                       is_the_rest ? tr("the rest of layer {}", base::quote(item.info.layer))
                                   : subject_of(item, result.selector),
                       result.reason,
                       item.cells.size(),
                       result.selector.object.has_value(),
                       result.is_doubtful,
                       is_one ? group_of(item, shares_its_layer) : ""});
    });
}

} // namespace

void add_legend_lines(ImportContext context, Strictness strictness, LegendDraft& draft) {
    classify_the_rest(context, strictness);
    tell_apart(context);
    add_to_draft(context, strictness, draft);
}

} // namespace ledgehop::importer
