#pragma once

#include "check/stage_check.hpp"
#include "host/worker/job.hpp"

namespace ledgehop::editor {

/// How a placed body looks once it has run for a tick, which shows a lift's width or a chain's
/// links.
struct Figure {
    sim::EnemyView body;
    std::vector<sim::Drawing> drawings;
};

/// What a stage does with nobody playing it.
struct Survey {
    std::vector<check::StageProblem> remarks;
    /// px that the map's bodies pass through in ten seconds, from left to right.
    std::vector<Point> patrols;
    /// For the first so many that the map places, in its order. Nothing for one that has gone.
    std::vector<std::optional<Figure>> figures;
};

[[nodiscard]] host::RunningJob start_survey(const host::Game& game,
                                            std::function<void(Survey)> on_result);

} // namespace ledgehop::editor
