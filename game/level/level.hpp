#pragma once

#include "level/catalog.hpp"
#include "level/stage_map.hpp"
#include "level/tuning.hpp"

#include <algorithm>
#include <cstddef>

namespace ledgehop::level {

inline constexpr std::size_t max_enemies = 100'000;

struct Assists {
    bool endless_lives = false;
    bool invincible = false; ///< Nothing hurts, but a fall is still a fall.

    friend bool operator==(Assists, Assists) = default;
};

/// All that a stage is played with, as plain data. The stage and the tuning name only kinds and
/// parameters that the catalog has, with values in range.
struct Level {
    StageMap stage;
    Tuning tuning;
    Catalog catalog;
    Assists assists{};
};

/// An enemy's body as the map places it, before its spawn hook.
[[nodiscard]] inline Body starting_body(const Placement& enemy, const KindInfo& kind) {
    Body body = kind.body;
    body.box = enemy.cell.standing({body.box.w, body.box.h});
    body.facing = enemy.facing.value_or(Facing::left);
    return body;
}

/// Whether the catalog has the enemy's kind, and that kind accepts the enemy's settings.
[[nodiscard]] inline bool fits(const Placement& enemy, const Catalog& catalog) {
    const KindInfo* kind = base::find_named(catalog.kinds, enemy.kind);
    return kind != nullptr && std::ranges::all_of(enemy.settings, [&](const ParamValue& setting) {
               const ParamInfo* param = base::find_named(kind->params, setting.name);
               if (param == nullptr)
                   return false;
               if (setting.text.empty() && setting.path.empty())
                   return param->is_numeric() && param->accepts(setting.value);
               return param->type == (setting.text.empty() ? ParamType::path : ParamType::text);
           });
}

/// Whether the map places an enemy with any of these traits.
[[nodiscard]] inline bool places_any(const StageMap& stage, const Catalog& catalog,
                                     std::uint32_t traits) {
    return std::ranges::any_of(
        stage.enemies(), [&](const Placement& enemy) { return catalog.at(enemy.kind).is(traits); });
}

/// The traits with which an enemy or its children could get the player past a wall.
inline constexpr std::uint32_t opens_ways = LH_MOVES_PLAYER | LH_CHANGES_TILES;

/// A guardian is an enemy that can clear the stage.
[[nodiscard]] inline bool is_guardian(const Placement& enemy, const Catalog& catalog) {
    return catalog.at(enemy.kind).is(LH_CLEARS_STAGE);
}

/// Whether the kind is a guardian that must be fought, rather than a device that is a way out.
[[nodiscard]] inline bool is_boss(const KindInfo& kind) {
    const Body& body = kind.body;
    return kind.is(LH_CLEARS_STAGE) &&
           (body.health > 1 || body.harmful || body.stompable || body.counted);
}

[[nodiscard]] inline bool has_guardian(const StageMap& stage, const Catalog& catalog) {
    return places_any(stage, catalog, LH_CLEARS_STAGE);
}

} // namespace ledgehop::level
