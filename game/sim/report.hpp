#pragma once

#include "physics/mover.hpp"
#include "sim/hook_output.hpp"
#include "sim/workspace.hpp"
#include "sim/world.hpp"

#include <ledgehop/event.hpp>
#include <ledgehop/input.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::sim {

struct BodyEvent {
    Id id = 0;
    Event event = Event::jump;
    Rect where;           ///< The body's box, or the cell of a pickup, spring or brick.
    physics::Sweep sweep; ///< Explains a wall, ceiling or land.
};

/// The shortest digits that give a watched number back, as a float if it is one.
[[nodiscard]] std::string spell_watched(double value);

/// What happened in one tick. Keep one report across ticks, to reuse its memory.
struct TickReport {
    /// Set by the caller: whether to fill `queries`.
    bool wants_queries = false;

    /// False in the pause after a death, when nothing moves or is logged.
    bool active = false;
    Input input;
    std::vector<BodyEvent> events;   ///< In the order in which they happened.
    std::vector<EnemyView> departed; ///< The enemies that this tick removed.
    std::vector<Note> notes;
    std::vector<Watch> watches; ///< If two watches share an id and a name, the later counts.
    std::vector<Sound> sounds;
    std::vector<Effect> effects; ///< Only if the rules want a picture.
    std::vector<Query> queries;
    std::string text;

    /// Scratch memory for the tick. It is part of the report only so that it is reused too.
    Workspace workspace;

    void clear();
    void add(Id id, Event event, Rect where) { events.push_back({id, event, where, {}}); }
    /// Adds the wall, ceiling and land events of a move.
    void add(Id id, const physics::MoveResult& move, Rect where);
    [[nodiscard]] bool has(Id id, Event event) const;

    TextSpan store(std::string_view words) { return TextSpan::append(text, words); }
    [[nodiscard]] std::string_view read(TextSpan span) const { return span.in(text); }
};

} // namespace ledgehop::sim
