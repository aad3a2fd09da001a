#include "importer/guessing/layered_map.hpp"

#include "base/messages.hpp"
#include "base/named.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "importer/guessing/layer_looks.hpp"
#include "importer/guessing/passes.hpp"

#include <set>

namespace ledgehop::importer {
namespace {

using maps::MapItem;
using maps::Selector;
using Basis = Classification::Basis;

/// Normalizes the selector's texts, as parsing a legend does.
Selector normalized(Selector selector) {
    for (const auto field :
         {&Selector::layer, &Selector::name, &Selector::tileset, &Selector::image,
          &Selector::property, &Selector::value, &Selector::object})
        if (std::optional<std::string>& text = selector.*field)
            text = base::normalize(*text);
    return selector;
}

void classify_the_rest(ImportContext& context, Strictness strictness) {
    context.for_each([&](const MapItem& item, Classification& result) {
        if (result.is_undecided())
            result = {Basis::layer, Category::scenery, "air",
                      item.info.names.empty() ? Selector{.layer = item.info.layer}
                                              : Selector{.name = item.info.names.front()},
                      tr("nothing says what it is")};
        if (strictness == Strictness::careful && result.word == "slope") {
            result.word = "solid";
            result.reason = tr("a slope, but it is unclear which way it rises");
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
                  quote(*selector.property + (selector.value ? " = " + *selector.value : "")));
    if (selector.image)
        return tr("the image {}", quote(*selector.image));
    if (selector.tileset)
        return tr("the tileset {}", quote(*selector.tileset));
    return selector.shapes ? tr("the shapes in layer {}", quote(info.layer))
                           : tr("layer {}", quote(info.layer));
}

void add_to_draft(ImportContext& context, Strictness strictness, LegendDraft& draft) {
    std::set<Selector> without_properties;
    context.for_each([&](const MapItem& item, const Classification& result) {
        if (would_misread_properties(item, result, context.catalog, strictness))
            without_properties.insert(normalized(result.selector));
    });
    context.for_each([&](const MapItem& item, const Classification& result) {
        if (result.basis != Basis::given)
            draft.add({{result.word, spell(result.selector, !without_properties.contains(
                                                                normalized(result.selector)))},
                       subject_of(item, result.selector),
                       result.reason,
                       item.cells.size(),
                       result.selector.object.has_value()});
    });
}

} // namespace

void guess_layered_map(const maps::MapInventory& inventory, const level::Catalog& catalog,
                       const maps::Legend& given, Strictness strictness, LegendDraft& draft) {
    ImportContext context{inventory, catalog, std::vector<Classification>(inventory.items.size())};
    classify_by_names(context, given);
    classify_lifts(context);
    classify_markers(context);
    classify_ground(context);
    classify_outlines(context);
    classify_the_rest(context, strictness);
    tell_apart(context);
    add_to_draft(context, strictness, draft);
    guess_layer_looks(context, draft);
}

} // namespace ledgehop::importer
