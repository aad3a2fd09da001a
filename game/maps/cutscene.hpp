// A cutscene's script: what each actor does and says, and when.
#pragma once

#include "maps/mood.hpp"
#include "sim/drawing.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::maps {

/// The actor that is drawn as the player.
inline constexpr std::string_view hero_actor = "hero";

/// One [[step]] of a script. A place is in cells, which may have a fraction.
struct CutsceneStep {
    std::string line;  ///< Where the step is in its file, for messages.
    std::string actor; ///< Empty for the camera and the narrator.
    int start = 0;     ///< ticks
    int ticks = 0;

    std::string kind; ///< From this step on, the actor is drawn as this kind.
    /// The hero's pose, the kind's animation, or else a prop. An empty look hides the actor.
    std::optional<std::string> look;
    std::optional<Vec2> at;
    std::optional<Vec2> to;
    float hop = 0; ///< The height of the arc on the way, in cells.
    std::optional<Facing> facing;

    std::string say;
    std::string sound;
    std::optional<std::string> music;
    std::optional<sim::Effect::Type> effect;
    std::optional<Light> light;
};

struct Cutscene {
    static constexpr std::size_t most_steps = 500;

    std::filesystem::path file;
    std::string map; ///< The scenery: a file in the pack, or empty for the stage's own map.
    std::vector<CutsceneStep> steps; ///< In the order of their starts.
    int ticks = 0;
};

/// Throws FileError.
[[nodiscard]] Cutscene parse_cutscene(std::string_view text, const std::filesystem::path& file);

} // namespace ledgehop::maps
