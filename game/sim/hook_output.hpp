// What hooks put in a tick's report.
#pragma once

#include "sim/presentation.hpp"
#include "sim/text_span.hpp"

#include <ledgehop/others.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace ledgehop::sim {

struct Note {
    Id id = 0;
    TextSpan text;

    friend bool operator==(Note, Note) = default;
};

struct Watch {
    Id id = 0;
    TextSpan name;
    double value = 0;

    /// Compares the value's bits, since a plugin may watch a NaN.
    friend bool operator==(const Watch& a, const Watch& b) {
        return a.id == b.id && a.name == b.name &&
               std::bit_cast<std::uint64_t>(a.value) == std::bit_cast<std::uint64_t>(b.value);
    }
};

struct Sound {
    std::size_t kind = 0;
    Rect where;
    TextSpan name;

    friend bool operator==(const Sound&, const Sound&) = default;
};

enum class QueryType : std::uint8_t {
    is_solid,
    is_ground,
    move_x,
    move_y,
    tile_at,
    raycast,
    enemies_in,
    debug_box,
    debug_line,
};

/// A question that an enemy asked, or a shape that it drew.
struct Query {
    Id id = 0;
    QueryType type = QueryType::is_solid;
    Rect area;      ///< For a ray or a line, `w` and `h` lead from its start to its end.
    int answer = 0; ///< Yes or no, a tile, or a count.

    friend bool operator==(const Query&, const Query&) = default;
};

/// The map's enemies run `on_spawn` between two ticks, where there is no report and no outcome.
/// Requests that need a report or an outcome wait here for the next tick.
struct DeferredRequests {
    bool hurts_player = false;
    bool kills_player = false;
    bool shields_player = false;
    ExclusiveRequest<std::string> exit;
    std::vector<Note> notes;
    std::vector<Watch> watches;
    std::vector<Sound> sounds;
    std::vector<Effect> effects;
    std::vector<Query> debug_shapes;
    std::string text;

    friend bool operator==(const DeferredRequests&, const DeferredRequests&) = default;
};

} // namespace ledgehop::sim
