#pragma once

#include "check/stage_check.hpp"
#include "host/worker/job.hpp"

namespace ledgehop::editor {

/// A limit that lets the editor decode a preview between two frames.
inline constexpr std::size_t most_figures = 5'000;

/// How a placed body looks once it has run for a tick, which shows a lift's width or a chain's
/// links.
struct Figure {
    sim::EnemyView body;
    std::vector<sim::Drawing> drawings; ///< Those on the map, and not on the screen.
    std::string text;                   ///< Of the drawings.
};

/// What a stage does with nobody playing it.
struct StagePreview {
    std::vector<check::StageProblem> stage_problems;
    /// The points, in px, that the map's bodies pass in ten seconds. Sorted from left to right.
    std::vector<Point> patrols;
    /// One for each placed body, in the map's order and up to a limit. Empty if the body has gone.
    std::vector<std::optional<Figure>> figures;
};

[[nodiscard]] host::RunningJob start_preview(const host::Game& game,
                                             std::function<void(StagePreview)> on_result);

} // namespace ledgehop::editor
