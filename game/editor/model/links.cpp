#include "editor/model/links.hpp"

#include "base/messages.hpp"
#include "editor/model/bodies.hpp"

#include <algorithm>

namespace ledgehop::editor {
namespace {

using level::ParamChoice;

/// Replaces the first body of its kind in its cell.
void update_body(Document& document, const level::Placement& body) {
    Bodies bodies = document.grid().bodies_at(body.cell);
    *std::ranges::find(bodies, body.kind, &level::Placement::kind) = body;
    document.set(body.cell, document.grid().tiles_at(body.cell), bodies);
}

std::optional<int> given_number(const level::Placement& body, const level::ParamInfo& param) {
    const level::ParamValue* given = base::find_named(body.settings, param.name);
    return given != nullptr && given->value >= 0 ? std::optional{static_cast<int>(given->value)}
                                                 : std::nullopt;
}

std::string word_for(const maps::Meaning& thing, const level::Catalog& catalog) {
    return thing.enemy ? thing.enemy->kind : maps::spell(thing, catalog);
}

} // namespace

Wiring wiring_of(const level::StageMap& stage, KindRules rules, ParamChoice choice) {
    Wiring wiring;
    for (const level::Placement& body : stage.enemies()) {
        const level::KindInfo& kind = rules.catalog.at(body.kind);
        if (const level::ParamInfo* param = param_with(kind, choice))
            if (const double number = value_of(body, kind, *param, rules.tuning).value; number >= 0)
                wiring[static_cast<int>(number)].push_back(body.cell);
    }
    for (auto& [number, cells] : wiring)
        std::ranges::stable_sort(cells, {}, &level::Cell::column);
    return wiring;
}

int unused_number(const level::StageMap& stage, KindRules rules, const level::ParamInfo& param) {
    Wiring used = wiring_of(stage, rules, param.display.choice);
    for (const level::KindInfo& kind : rules.catalog.kinds)
        if (const level::ParamInfo* other = param_with(kind, param.display.choice))
            used.try_emplace(static_cast<int>(value_of({}, kind, *other, rules.tuning).value));
    int number = std::max(static_cast<int>(param.min), 0);
    while (used.contains(number))
        ++number;
    if (!param.accepts(number))
        throw std::runtime_error{tr("every value of {} is in use", param.name)};
    return number;
}

bool may_hold(const level::KindInfo& holder, const level::KindInfo& held) {
    return (held.traits & (level::opens_ways | LH_CLEARS_STAGE) & ~holder.traits) == 0 &&
           !held.can_be_ground() && held.name != holder.name;
}

bool can_hold(const level::Placement& holder, const maps::Meaning& thing,
              const level::Catalog& catalog) {
    const level::KindInfo& kind = catalog.at(holder.kind);
    const level::ParamInfo* param = param_with(kind, ParamChoice::kind);
    return param != nullptr &&
           (thing.enemy ? may_hold(kind, catalog.at(thing.enemy->kind))
                        : std::ranges::count(param->display.words, word_for(thing, catalog)) > 0);
}

Link link_between(const maps::Meaning& thing, const level::Placement& target,
                  const level::Catalog& catalog) {
    if (thing.enemy) {
        const level::KindInfo& kind = catalog.at(thing.enemy->kind);
        if (kind.name == target.kind && comes_in_pairs(kind))
            return Link::pair;
        if (param_with(kind, ParamChoice::signal) != nullptr &&
            param_with(catalog.at(target.kind), ParamChoice::signal) != nullptr)
            return Link::wire;
    }
    return can_hold(target, thing, catalog) ? Link::put_inside : Link::none;
}

void join(Document& document, KindRules rules, Link link, level::Placement from,
          level::Placement to) {
    const level::KindInfo& from_kind = rules.catalog.at(from.kind);
    const level::KindInfo& to_kind = rules.catalog.at(to.kind);
    if (link == Link::pair && param_with(from_kind, ParamChoice::destination) != nullptr) {
        set_destination(from, from_kind, to.cell);
        set_destination(to, to_kind, from.cell);
    } else {
        const ParamChoice choice = link == Link::wire ? ParamChoice::signal : ParamChoice::pair;
        const level::ParamInfo& from_param = *param_with(from_kind, choice);
        const level::ParamInfo& to_param = *param_with(to_kind, choice);
        // A body that has been wired before keeps its signal, and so its other wires.
        std::optional<int> number = given_number(from, from_param);
        if (!number)
            number = given_number(to, to_param);
        if (!number || link == Link::pair)
            number = unused_number(*document.stage(), rules, from_param);
        maps::set_parameter(from, from_kind, from_param.name, std::to_string(*number));
        maps::set_parameter(to, to_kind, to_param.name, std::to_string(*number));
    }
    update_body(document, from);
    update_body(document, to);
}

void put_inside(Document& document, const level::Catalog& catalog, level::Placement holder,
                const maps::Meaning& thing) {
    const level::KindInfo& kind = catalog.at(holder.kind);
    maps::set_parameter(holder, kind, param_with(kind, ParamChoice::kind)->name,
                        word_for(thing, catalog));
    update_body(document, holder);
}

bool comes_in_pairs(const level::KindInfo& kind) {
    return param_with(kind, ParamChoice::destination) != nullptr ||
           param_with(kind, ParamChoice::pair) != nullptr;
}

void place_pair(Document& document, KindRules rules, const level::Placement& body,
                level::Cell first, level::Cell second) {
    document.set(first, {}, {body});
    document.set(second, {}, {body});
    join(document, rules, Link::pair, document.grid().bodies_at(first).front(),
         document.grid().bodies_at(second).front());
}

std::vector<DoorLink> door_links(const level::StageMap& stage, const level::Catalog& catalog) {
    std::vector<DoorLink> links;
    for (const level::Placement& door : stage.enemies()) {
        const level::KindInfo& kind = catalog.at(door.kind);
        if (param_with(kind, ParamChoice::destination) == nullptr)
            continue;
        const level::Cell to = destination_of(door, kind);
        const auto there =
            std::ranges::equal_range(stage.enemies(), to, {}, &level::Placement::cell);
        if (to != door.cell && std::ranges::count(there, door.kind, &level::Placement::kind) > 0)
            links.push_back({door.kind, door.cell, to});
    }
    return links;
}

void relink(Document& document, const level::Catalog& catalog, const DoorLink& link) {
    Bodies bodies = document.grid().bodies_at(link.from);
    const auto door = std::ranges::find(bodies, link.kind, &level::Placement::kind);
    const level::KindInfo& kind = catalog.at(link.kind);
    if (door == bodies.end() || destination_of(*door, kind) == link.to)
        return;
    set_destination(*door, kind, link.to);
    update_body(document, *door);
}

} // namespace ledgehop::editor
