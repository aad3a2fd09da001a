#pragma once

#include "sim/neighbours.hpp"
#include "sim/report.hpp"
#include "sim/rules.hpp"
#include "sim/world.hpp"

#include <cstddef>
#include <memory_resource>
#include <optional>
#include <vector>

namespace ledgehop::sim {

struct PendingSpawn {
    Id parent = 0;
    std::size_t parent_kind = 0;
    std::size_t kind = 0;
    Spawn start;
    std::size_t first_setting = 0; ///< In the context's `spawn_settings`.
    std::size_t setting_count = 0;
};

struct PendingHit {
    Id target = 0;
    Id by = 0;

    friend auto operator<=>(PendingHit, PendingHit) = default;
};

/// What the parts of one tick share. Nothing in it outlives the tick.
class TickContext {
    std::pmr::monotonic_buffer_resource memory_; // First, since the lists below live in it.

public:
    TickContext(World& changing, const Rules& fixed, TickReport& output)
        : memory_{output.workspace.open()}, world{changing}, rules{fixed}, level{*fixed.level},
          terrain{level.stage}, report{output}, first_new_id{changing.next_id},
          population{enemy_count(changing)} {}

    World& world;
    const Rules& rules;
    const level::Level& level;
    const physics::Terrain terrain;
    TickReport& report;

    Id first_new_id;        ///< Enemies from this id up were spawned in this tick.
    std::size_t population; ///< The enemies alive, and those waiting to be spawned.

    // What hooks have asked for or led to.
    std::pmr::vector<PendingSpawn> spawns{&memory_};
    std::pmr::vector<SpawnSetting> spawn_settings{&memory_};
    std::pmr::vector<PendingHit> hits{&memory_};
    /// The enemies that may have met the player, or are parting from it. One may be here twice.
    std::pmr::vector<Slot> near_player{&memory_};
    bool player_hurt = false;
    bool stage_cleared = false;
    bool any_gone = false;

    [[nodiscard]] std::pmr::memory_resource* memory() { return &memory_; }
    [[nodiscard]] Body& body(Slot slot) { return world.herds[slot.kind].bodies[slot.index]; }
    [[nodiscard]] Tag& tag(Slot slot) { return world.herds[slot.kind].tags[slot.index]; }

    void report_event(Slot slot, Event event) { report.add(tag(slot).id, event, body(slot).box); }

    /// Marks an enemy for removal at the tick's end. Only its first ending counts.
    void end(Slot slot, Event cause) {
        if (tag(slot).gone)
            return;
        tag(slot).gone = true;
        any_gone = true;
        report_event(slot, cause);
    }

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
