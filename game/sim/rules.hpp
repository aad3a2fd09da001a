// All that does not change during a stage. Copies of a world share it.
#pragma once

#include "sim/catalog.hpp"
#include "sim/stage.hpp"
#include "sim/tuning.hpp"

#include <ledgehop/abi.h>

#include <functional>
#include <memory>
#include <vector>

namespace ledgehop::sim {

inline constexpr int ticks_per_second = LH_TICKS_PER_SECOND;
inline constexpr int starting_lives = 5;
inline constexpr int death_pause_ticks = 45;
inline constexpr std::size_t max_enemies = 100'000;

struct Assists {
    bool endless_lives = false;
    bool invincible = false; ///< Nothing hurts, but a fall is still a fall.

    friend bool operator==(Assists, Assists) = default;
};

/// The part of the rules that is plain data. The stage and the tuning name only kinds and
/// parameters that the catalog has, with values in range.
struct Level {
    Stage stage;
    Tuning tuning;
    Catalog catalog;
    Assists assists{};
};

/// As the map places it, before its spawn hook.
[[nodiscard]] inline Body starting_body(const Placement& enemy, const KindInfo& kind) {
    Body body = kind.body;
    body.box = enemy.cell.standing({body.box.w, body.box.h});
    body.facing = enemy.facing.value_or(Facing::left);
    return body;
}

/// A guardian is an enemy that can clear the stage.
[[nodiscard]] inline bool is_guardian(const Placement& enemy, const Catalog& catalog) {
    return catalog.at(enemy.kind).clears_stage;
}

[[nodiscard]] inline bool has_guardian(const Stage& stage, const Catalog& catalog) {
    return std::ranges::any_of(stage.enemies(),
                               [&](const Placement& enemy) { return is_guardian(enemy, catalog); });
}

/// Runs one of a kind's hooks.
using Behaviour = std::function<void(Hook, LhCall&)>;

struct Rules {
    std::shared_ptr<const Level> level;
    std::vector<Behaviour> behaviours; ///< One for each kind of the catalog.
};

} // namespace ledgehop::sim
