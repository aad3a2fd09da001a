#include "base/messages.hpp"
#include "importer/guessing/passes.hpp"
#include "importer/guessing/paths.hpp"

#include <algorithm>

namespace ledgehop::importer {
namespace {

using maps::MapItem;
using Basis = Classification::Basis;

/// A box that is drawn along a ledge: at most a cell thick, and three times as long as that.
bool is_a_thin_box(const MapItem& item) {
    return item.image.path.empty() && !item.info.has_shapes && item.size.y > 0 &&
           item.size.y <= 1 && item.size.x >= std::max(1.5, 3 * item.size.y);
}

bool has_an_enemys_properties(const MapItem& item) {
    return find_property(item.info.properties,
                         {"patrol", "patrolpoints", "patroldistance", "patrolrange", "enemytype",
                          "hp", "hitpoints", "speed"}) != nullptr;
}

/// Among other objects, a platform's line is its track.
bool is_a_track(const MapItem& item, const Classification& result, const maps::MapLayer& layer) {
    return result.category == Category::platform && item.is_line && result.basis == Basis::own &&
           hint_of(layer).value_or(Hint{}).word != "solid";
}

/// The bounds of a camera are one large box, and those of a patrol are short.
bool is_a_side_wall(const MapItem& item, const Classification& result) {
    return result.category == Category::boundary && item.size.x <= 2 && item.size.y >= 8;
}

/// The property, such as `checkpoint = end` or `EndFlag = true`, that marks the stage's end.
const maps::Properties::value_type* goal_mark_of(const MapItem& item) {
    const auto found = std::ranges::find_if(item.info.properties, [](const auto& property) {
        const auto& [name, value] = property;
        const std::vector<std::string> words = words_in(value == "true" ? name : value);
        return words.size() == 1 && hint_in(words.front()).value_or(Hint{}).word == "goal" &&
               words.front() != "flag";
    });
    return found != item.info.properties.end() ? &*found : nullptr;
}

void classify_unknown(const MapItem& item, bool moves, Classification& result) {
    const auto take_as = [&](const char* word, std::string reason) {
        result = {Basis::own, Category::word, word, selector_of_its_sort(item), std::move(reason)};
        result.is_doubtful = true;
    };
    if (!item.info.names.empty() &&
        ((moves && !item.info.has_shapes) || has_an_enemys_properties(item)))
        is_a_thin_box(item) ? take_as("lift", "") : take_as("walker", tr("it moves or has health"));
    else if (is_a_thin_box(item) && (item.info.properties.empty() || item.info.names.empty()))
        take_as("platform", tr("it is a thin box, like a ledge"));
}

} // namespace

void classify_by_behaviour(ImportContext& context) {
    const PathFinder paths{context.inventory};
    context.for_each([&](const MapItem& item, Classification& result) {
        if (!item.is_object && result.word == "saw" && result.basis != Basis::given)
            result.word = "spike"; // A saw of several tiles is not several saws.
        if (!item.is_object || result.basis == Basis::given || result.is_our_kind)
            return;
        const bool is_among_movers = std::ranges::count(words_in(item.info.layer), "moving") > 0;
        // Terrain may be drawn as a line, so an object's own line does not show that it moves.
        const bool moves =
            !item.info.has_shapes && (paths.stated_path(item) || stated_velocity(item));
        const bool may_be_the_end = result.is_undecided() || result.word == "checkpoint" ||
                                    result.category == Category::trigger;
        if (const auto* mark = may_be_the_end ? goal_mark_of(item) : nullptr) {
            result = {Basis::own,
                      Category::word,
                      "goal",
                      {.property = mark->first, .value = mark->second},
                      tr("by that property")};
            return;
        }
        // A layer of triggers may hold all of a map's objects.
        if (result.is_undecided() || (result.category == Category::trigger &&
                                      result.basis == Basis::layer && !item.info.names.empty())) {
            classify_unknown(item, moves, result);
        } else if (is_a_side_wall(item, result)) {
            result = {Basis::own,
                      Category::boundary,
                      "solid",
                      selector_of(item),
                      tr("it is a tall, thin boundary"),
                      false,
                      true};
        } else if (result.word == "spike" && (moves || is_among_movers)) {
            result.word = "saw";
        } else if ((result.is_floor() && (moves || is_among_movers)) ||
                   is_a_track(item, result, context.layer_of(item))) {
            result.word = "lift";
            result.category = Category::word;
        }
    });
}

} // namespace ledgehop::importer
