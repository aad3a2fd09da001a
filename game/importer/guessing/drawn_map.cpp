#include "importer/guessing/drawn_map.hpp"

#include "base/messages.hpp"
#include "base/named.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "importer/guessing/ground.hpp"
#include "importer/guessing/layer_looks.hpp"
#include "importer/guessing/lifts.hpp"
#include "importer/guessing/markers.hpp"
#include "importer/guessing/naming.hpp"
#include "importer/guessing/outlines.hpp"

#include <set>

namespace ledgehop::importer {
namespace {

using maps::MapItem;
using maps::Selector;
using Basis = Verdict::Basis;

/// As a legend that is read has it.
Selector normalized(Selector selector) {
    for (const auto field :
         {&Selector::layer, &Selector::name, &Selector::tileset, &Selector::image,
          &Selector::property, &Selector::value, &Selector::object})
        if (std::optional<std::string>& text = selector.*field)
            text = base::normalize(*text);
    return selector;
}

void close_the_rest(ImportContext& inquiry, Strictness daring) {
    inquiry.for_each([&](const MapItem& seen, Verdict& verdict) {
        if (verdict.is_open())
            verdict = {Basis::layer, Sense::scenery, "air",
                       seen.info.names.empty() ? Selector{.layer = seen.info.layer}
                                               : Selector{.name = seen.info.names.front()},
                       tr("nothing says what it is")};
        if (daring == Strictness::careful && verdict.word == "slope") {
            verdict.word = "solid";
            verdict.reason = tr("a slope, but it is unclear which way it rises");
        }
        // A name of ours, such as "shell", would win over an entry for its layer.
        for (const std::string& name : seen.info.names)
            if (verdict.selector.is_general() &&
                maps::is_in_vocabulary(base::normalize(name), inquiry.catalog))
                verdict.selector.name = name;
    });
}

/// An entry that is right for one thing may also catch another, which then needs one of its own.
void tell_apart(ImportContext& inquiry) {
    maps::LegendRules rules;
    std::map<Selector, std::string> words;
    inquiry.for_each([&](const MapItem& /*seen*/, const Verdict& verdict) {
        if (verdict.basis != Basis::given &&
            words.emplace(normalized(verdict.selector), verdict.word).second)
            rules.add({normalized(verdict.selector), {}});
    });
    inquiry.for_each([&](const MapItem& seen, Verdict& verdict) {
        const maps::LegendRule* rule = rules.find(seen.info, false);
        rule = rule != nullptr ? rule : rules.find(seen.info, true);
        if (verdict.basis == Basis::given ||
            (rule != nullptr && words.at(rule->selector) == verdict.word &&
             rule->selector.shapes == verdict.selector.shapes))
            return;
        const bool shapes = verdict.selector.shapes;
        verdict.selector = selector_of(seen);
        verdict.selector.shapes = shapes;
        // What even that cannot tell apart goes with its like.
        verdict.word = words.emplace(normalized(verdict.selector), verdict.word).first->second;
    });
}

/// Another game's speed is in units of its own.
bool would_misread_properties(const MapItem& seen, const Verdict& verdict,
                              const level::Catalog& catalog, Strictness daring) {
    const level::KindInfo* kind =
        base::find_named(catalog.kinds, verdict.word.substr(0, verdict.word.find(' ')));
    return kind != nullptr && (daring == Strictness::careful || !verdict.is_our_kind) &&
           std::ranges::any_of(seen.info.properties, [&](const auto& property) {
               return property.first == "facing" ||
                      base::find_named(kind->params, property.first) != nullptr;
           });
}

std::string subject_of(const MapItem& seen, const Selector& selector) {
    using base::quote;
    const maps::ItemInfo& thing = seen.info;
    if (selector.object)
        return tr("{} at tile {}, {}",
                  thing.names.empty() ? tr("object {}", quote(thing.object))
                                      : quote(thing.names.front()),
                  seen.cells.front().column, seen.cells.front().row);
    if (selector.tile)
        return tr("tile {} of {} in layer {}", *selector.tile,
                  quote(thing.image.empty() ? selector.tileset.value_or(thing.layer) : thing.image),
                  quote(thing.layer));
    if (selector.name)
        return quote(*selector.name);
    if (selector.property)
        return tr("the property {}",
                  quote(*selector.property + (selector.value ? " = " + *selector.value : "")));
    if (selector.image)
        return tr("the image {}", quote(*selector.image));
    if (selector.tileset)
        return tr("the tileset {}", quote(*selector.tileset));
    return selector.shapes ? tr("the shapes in layer {}", quote(thing.layer))
                           : tr("layer {}", quote(thing.layer));
}

void write_down(ImportContext& inquiry, Strictness daring, Draft& draft) {
    std::set<Selector> without_properties;
    inquiry.for_each([&](const MapItem& seen, const Verdict& verdict) {
        if (would_misread_properties(seen, verdict, inquiry.catalog, daring))
            without_properties.insert(normalized(verdict.selector));
    });
    inquiry.for_each([&](const MapItem& seen, const Verdict& verdict) {
        if (verdict.basis != Basis::given)
            draft.add({{verdict.word, spell(verdict.selector, !without_properties.contains(
                                                                  normalized(verdict.selector)))},
                       subject_of(seen, verdict.selector),
                       verdict.reason,
                       seen.cells.size(),
                       verdict.selector.object.has_value()});
    });
}

} // namespace

void guess_drawn_map(const maps::MapInventory& inventory, const level::Catalog& catalog,
                     const maps::Legend& given, Strictness daring, Draft& draft) {
    ImportContext inquiry{inventory, catalog, std::vector<Verdict>(inventory.items.size())};
    judge_by_names(inquiry, given);
    judge_lifts(inquiry);
    judge_markers(inquiry);
    judge_ground(inquiry);
    judge_outlines(inquiry);
    close_the_rest(inquiry, daring);
    tell_apart(inquiry);
    write_down(inquiry, daring, draft);
    guess_layer_looks(inquiry, draft);
}

} // namespace ledgehop::importer
