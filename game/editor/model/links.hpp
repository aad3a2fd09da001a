// What joins one body to another: a signal, a pair's number, a door's path, or being held inside.
// The functions that change a document leave its undo step open.
#pragma once

#include "editor/model/document.hpp"
#include "level/level.hpp"
#include "maps/vocabulary.hpp"

#include <map>

namespace ledgehop::editor {

/// The kinds, and the tuning that may change their defaults.
struct KindRules {
    const level::Catalog& catalog;
    const level::Tuning& tuning;
};

/// The cells of the bodies with each number, from left to right.
using Wiring = std::map<int, std::vector<level::Cell>>;

/// `choice` is `signal` or `pair`.
[[nodiscard]] Wiring wiring_of(const level::StageMap& stage, KindRules rules,
                               level::ParamChoice choice = level::ParamChoice::signal);

/// The lowest number that no body of the stage has, and that none would have by default. Throws
/// std::runtime_error if the parameter takes none.
[[nodiscard]] int unused_number(const level::StageMap& stage, KindRules rules,
                                const level::ParamInfo& param);

/// Whether a body of the `holder` kind is allowed to spawn the other.
[[nodiscard]] bool may_hold(const level::KindInfo& holder, const level::KindInfo& held);

enum class Link : std::uint8_t { none, wire, pair, put_inside };

/// What dropping the thing on the body would do.
[[nodiscard]] Link link_between(const maps::Meaning& thing, const level::Placement& target,
                                const level::Catalog& catalog);
[[nodiscard]] bool can_hold(const level::Placement& holder, const maps::Meaning& thing,
                            const level::Catalog& catalog);

/// For `Link::wire` or `Link::pair`. Both bodies are in the document.
void join(Document& document, KindRules rules, Link link, level::Placement from,
          level::Placement to);
void put_inside(Document& document, const level::Catalog& catalog, level::Placement holder,
                const maps::Meaning& thing);

/// Whether the kind is placed two at a time, as a door is with its way back.
[[nodiscard]] bool comes_in_pairs(const level::KindInfo& kind);
/// Replaces what the two cells hold with two such bodies, which lead to each other.
void place_pair(Document& document, KindRules rules, const level::Placement& body,
                level::Cell first, level::Cell second);

/// A door, and the door that it leads to.
struct DoorLink {
    std::string kind;
    level::Cell from;
    level::Cell to;
};

[[nodiscard]] std::vector<DoorLink> door_links(const level::StageMap& stage,
                                               const level::Catalog& catalog);
/// Makes the door at `link.from`, if there is one, lead to `link.to`.
void relink(Document& document, const level::Catalog& catalog, const DoorLink& link);

} // namespace ledgehop::editor
