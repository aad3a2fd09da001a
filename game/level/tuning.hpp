#pragma once

#include "level/stage_map.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::level {

inline constexpr int most_hearts = 9;
inline constexpr int most_air_jumps = 9;

/// What the player can do beyond running and jumping.
struct PlayerOptions {
    bool wall_jump = false;
    int air_jumps = 0;
    int hearts = 1;

    /// The larger value of each field.
    [[nodiscard]] constexpr PlayerOptions with(PlayerOptions other) const {
        return {wall_jump || other.wall_jump, std::max(air_jumps, other.air_jumps),
                std::max(hearts, other.hearts)};
    }

    friend bool operator==(PlayerOptions, PlayerOptions) = default;
};

struct PlayerTuning {
    float acceleration = 1260;  // px/s²
    float max_speed = 270;      // px/s
    float friction = 900;       // px/s²
    float rise_gravity = 1620;  // px/s²
    float fall_gravity = 2700;  // px/s²
    float max_fall_speed = 720; // px/s
    float jump_speed = 660;     // px/s
    float jump_cut = 0.5F;      // what is kept of the rise when jump is let go
    int coyote_ticks = 6;
    int jump_buffer_ticks = 6;
    int corner_nudge = 6; // px

    float climb_speed = 150; // px/s
    float swim_speed = 160;  // px/s
    float sink_speed = 120;  // px/s
    float swim_stroke = 300; // px/s
    float ice_grip = 0.2F;   // multiplies acceleration and friction
    PlayerOptions options{};
    bool tall_flags = false; ///< See physics/flag_shafts.hpp.

    friend bool operator==(const PlayerTuning&, const PlayerTuning&) = default;
};

/// What enemies multiply the player's tuning by. Tick::Factors says what each one changes.
struct PlayerFactors {
    float speed = 1;
    float jump = 1;
    float gravity = 1;
    float grip = 1;

    friend bool operator==(PlayerFactors, PlayerFactors) = default;
};

[[nodiscard]] inline PlayerTuning multiplied(PlayerTuning tuning, PlayerFactors by) {
    const auto multiply = [](float factor, auto&... values) {
        ((values = std::min(values * factor, float{LH_MAX_SPEED})), ...);
    };
    multiply(by.speed, tuning.max_speed, tuning.swim_speed, tuning.climb_speed);
    multiply(by.jump, tuning.jump_speed, tuning.swim_stroke);
    tuning.rise_gravity *= by.gravity;
    tuning.fall_gravity *= by.gravity;
    tuning.acceleration *= by.grip;
    tuning.friction *= by.grip;
    return tuning;
}

struct Tuning {
    PlayerTuning player;
    /// Changed defaults, by kind.
    std::map<std::string, std::vector<ParamValue>, std::less<>> enemies;

    [[nodiscard]] std::span<const ParamValue> of(std::string_view kind) const {
        const auto found = enemies.find(kind);
        return found != enemies.end() ? found->second : std::span<const ParamValue>{};
    }

    friend bool operator==(const Tuning&, const Tuning&) = default;
};

} // namespace ledgehop::level
