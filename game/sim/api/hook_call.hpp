#pragma once

#include "base/messages.hpp"
#include "sim/tick_context.hpp"

#include <ledgehop/abi.h>

#include <optional>

namespace ledgehop::sim {

/// What the current body has used of its budgets in this hook.
struct Usage {
    int body = -1;
    int spawns = 0;
    int effects = 0;
    int queries = 0;
    bool asked_for_neighbours = false;
};

/// The game's side of an LhCall: the host functions get back to it from the plugin's pointer.
struct HookCall : LhCall {
    explicit HookCall(TickContext& tick_context)
        : LhCall{}, context{&tick_context}, terrain{context->terrain},
          wants_queries{context->report.wants_queries} {}

    TickContext* context;
    // These two are in the context too, and are here for the functions that every enemy calls.
    physics::Terrain terrain;
    bool wants_queries;
    Slot first;         ///< Of the bodies in the call.
    int body_count = 0; ///< A copy of `count` that the plugin cannot overwrite.
    Usage used;
    /// Exceptions may not pass through the plugin, so a fault waits here until the hook returns.
    std::optional<base::Message> failure;

    [[nodiscard]] static HookCall& of(LhCall* call) { return static_cast<HookCall&>(*call); }

    /// The first cause is the one that is kept.
    void fail(base::Message cause);

    /// The body that the plugin is working on; none, and a fault, if `current` is out of range.
    [[nodiscard]] std::optional<Slot> slot();
    [[nodiscard]] Usage& usage();
    [[nodiscard]] const level::KindInfo& kind() const {
        return context->level.catalog.kinds[first.kind];
    }

    /// Adds to the report's queries, if they are wanted.
    void record(QueryType type, Rect area, int answer) {
        if (wants_queries)
            keep_query(type, area, answer);
    }

private:
    [[nodiscard]] std::optional<Slot> current_slot() const;
    void keep_query(QueryType type, Rect area, int answer);
};

/// Runs a hook that the kind has on `count` bodies from `first`, and checks what it leaves behind.
/// Throws FaultError.
void run_hook(TickContext& context, level::Hook hook, Slot first, std::size_t count = 1,
              Id hit_by = 0);

/// Runs on_stomp or on_hit, or takes 1 health from a kind that has none.
void strike(TickContext& context, level::Hook hook, Slot slot, Id by = 0);

} // namespace ledgehop::sim
