// What a maker chooses for a stage as a whole.
#pragma once

#include "level/tuning.hpp"
#include "maps/look.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace ledgehop::maps {

/// The keys of a tuning's [player] that a legend may set. Each replaces what the pack's tuning
/// gives.
struct PlayerSettings {
    std::optional<bool> wall_jump{};
    std::optional<int> air_jumps{};
    std::optional<int> hearts{};
    std::optional<bool> tall_flags{};

    void apply_to(level::PlayerTuning& tuning) const;

    friend bool operator==(const PlayerSettings&, const PlayerSettings&) = default;
};

struct StageSettings {
    std::string title{};
    std::string theme = default_theme;
    std::string music{}; ///< Empty for the theme's music.
    Mood mood{};
    std::vector<int> medal_seconds{}; ///< The most seconds for gold, silver and bronze; or none.
    PlayerSettings player{};

    void apply_to(MapLook& look) const;

    friend bool operator==(const StageSettings&, const StageSettings&) = default;
};

/// One setting, as a legend's `map` table or a pack's [[stage]] holds it.
struct SettingLine {
    std::string_view key;
    std::optional<std::string> value; ///< As TOML, or nothing to leave the key out.
    bool suits_a_pack = true;         ///< pack.toml has this key too.

    friend bool operator==(const SettingLine&, const SettingLine&) = default;
};

/// The lines that make `after` of `before`.
[[nodiscard]] std::vector<SettingLine> changed_lines(const StageSettings& before,
                                                     const StageSettings& after);

/// `mine`, with each setting that has changed from `before` to `after`.
[[nodiscard]] StageSettings with_changes(StageSettings mine, const StageSettings& before,
                                         const StageSettings& after);

/// From 0 for none to 3 for gold.
[[nodiscard]] int medal_for(std::span<const int> medal_seconds, int ticks);

} // namespace ledgehop::maps
