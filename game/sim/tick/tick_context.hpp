#pragma once

#include "sim/api/fast_body_check.hpp"
#include "sim/report.hpp"
#include "sim/rules.hpp"
#include "sim/tick/fuel.hpp"
#include "sim/tick/neighbours.hpp"
#include "sim/tick/player_turn.hpp"
#include "sim/tick/requests.hpp"
#include "sim/world.hpp"

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

namespace ledgehop::sim {

class PictureBuilder;

/// A body that solids carry and push: the player, or an enemy that uses `move_body`.
struct DynamicBody {
    static constexpr std::size_t unindexed = std::numeric_limits<std::size_t>::max();

    Rect box;
    Id id = player_id;
    Slot slot{};
    /// An index into the context's `solids` if `is_ground`, or else into its `dynamic_bodies`.
    std::size_t index = unindexed;
    bool is_ground = false;
    PlayerIndex player = 0; ///< Which hero, if the id is theirs.
};

/// Between the boxes' centres.
[[nodiscard]] inline std::int64_t squared_distance(Rect a, Rect b) {
    const Point way = a.center() - b.center();
    return std::int64_t{way.x} * way.x + std::int64_t{way.y} * way.y;
}

inline constexpr std::int64_t unlimited_steps = std::numeric_limits<std::int64_t>::max();

/// What the parts of one tick share. Nothing in it outlives the tick.
class TickContext {
    std::pmr::monotonic_buffer_resource memory_; // First, since the lists below live in it.
    PerPlayer<PlayerTurn> all_turns_;

public:
    TickContext(World& changing, const Rules& fixed, TickReport& output);

    World& world;
    const Rules& rules;
    const level::Level& level;
    /// The budget of `meter`, which is limited only while the game works for a module.
    std::int64_t steps_left = unlimited_steps;
    const physics::WorkMeter meter{steps_left};
    physics::Terrain terrain;
    TickReport& report;
    const FastBodyCheck fast_check{level.stage.bounds()};
    TickFuel fuel{level.stage.enemies().size(), &memory_};
    PictureBuilder* picture_builder = nullptr; ///< Only while `draw` hooks run.

    Id first_new_id;            ///< Enemies from this id up were spawned in this tick.
    std::size_t population = 0; ///< The enemies alive, and those waiting to be spawned.

    /// The kinds that had bodies at the tick's start, in order, and then any that spawns have
    /// added.
    std::pmr::vector<std::size_t> kinds_present{&memory_};
    /// Of the heroes who were in play at the tick's start.
    const std::span<PlayerTurn> turns;
    std::optional<Rect> last_camera_limits; ///< As the last tick left them.

    // Used only when the stage has solid bodies. See solids.hpp.
    std::optional<physics::SolidBodies> solids;   ///< By rising id.
    std::pmr::vector<Slot> solid_slots{&memory_}; ///< One slot for each of `solids`.
    /// Built when asked for, and dropped when stale.
    std::optional<physics::BoxIndex<DynamicBody>> dynamic_bodies;
    std::size_t bodies_scanned = 0; ///< By the queries that did without `dynamic_bodies`.
    /// The bodies that were carried or pushed, and await `restore_footing`.
    std::pmr::vector<DynamicBody> disturbed{&memory_};

    // What hooks have asked for or led to.
    std::pmr::vector<PendingSpawn> spawns{&memory_};
    std::pmr::vector<SpawnSetting> spawn_settings{&memory_};
    std::pmr::vector<PendingHit> hits{&memory_};
    std::pmr::vector<PendingTile> tiles{&memory_};
    std::pmr::vector<PendingMove> body_moves{&memory_};
    std::pmr::vector<PendingPublication> publications{&memory_};
    std::pmr::vector<PendingFetch> fetched{&memory_};
    std::pmr::vector<Slot> copied{&memory_};   ///< The enemies that want a copy for each hero.
    std::pmr::vector<Slot> defeated{&memory_}; ///< The enemies whose on_defeat is due.
    std::uint64_t signals_raised = 0;
    std::uint64_t signals_lowered = 0;
    /// The enemies that may have met a hero, or are parting from one. An enemy may be listed
    /// twice.
    std::pmr::vector<Slot> near_player{&memory_};
    bool near_player_is_stale = false; ///< The game has moved a body outside that body's hooks.
    bool took_checkpoint = false;
    std::optional<PlayerIndex> at_goal; ///< A hero who has reached the goal.
    ExclusiveRequest<std::string> exit; ///< An enemy clears the stage. The name may be empty.
    bool any_gone = false;
    int generations = 0; ///< Rounds of spawning in this tick.

    [[nodiscard]] std::pmr::memory_resource* memory() { return &memory_; }
    [[nodiscard]] Body& body(Slot slot) { return world.pools[slot.kind].bodies[slot.index]; }
    [[nodiscard]] EnemyMeta& meta(Slot slot) { return world.pools[slot.kind].metas[slot.index]; }

    [[nodiscard]] const level::KindInfo& kind(Slot slot) const {
        return level.catalog.kinds[slot.kind];
    }

    void report_event(Slot slot, Event event) { report.add(meta(slot).id, event, body(slot).box); }

    void report_event(const PlayerTurn& turn, Event event) {
        report.add_for_player(turn.index, event, turn.hero.body.box);
    }

    [[nodiscard]] PlayerTurn& turn_of(PlayerIndex index) { return all_turns_[index]; }

    /// Covers all that the heroes may have touched in this tick so far.
    [[nodiscard]] Rect players_reach() const;

    /// Call it when the world's tiles or the list of `solids` have changed, since `terrain` is a
    /// view of both.
    void refresh_terrain();

    /// Also drops the repeats.
    void sort_by_id(std::pmr::vector<Slot>& slots);

    /// Counts the work of one `find_enemy`.
    void count_search_by_id() const { meter.add(8 * kinds_present.size()); }

    /// Like sim::entry_for, and counts the work of making room for a new entry.
    template <class Entry>
    [[nodiscard]] Entry& metered_entry_for(std::vector<Entry>& entries, Id id) const {
        const std::size_t before = entries.size();
        Entry& entry = entry_for(entries, id);
        if (entries.size() > before)
            meter.add((&entries.back() - &entry) / 2);
        return entry;
    }

    /// Marks an enemy for removal at the tick's end. Only its first ending counts.
    void end(Slot slot, Event cause);

    /// Built when first asked for, so it costs nothing on a tick when nobody asks.
    [[nodiscard]] Neighbours& neighbours() {
        if (!neighbours_)
            neighbours_.emplace(world, level.catalog, first_new_id, &memory_);
        return *neighbours_;
    }

private:
    std::optional<Neighbours> neighbours_;
};

} // namespace ledgehop::sim
