#pragma once

#include "editor/model/survey.hpp"
#include "host/worker/worker.hpp"
#include "solver/solve_report.hpp"

#include <future>

namespace ledgehop::editor {

/// All that is known of one version of a stage.
struct Findings {
    solver::SolveReport appraisal;
    /// `check`'s, a plugin's fault, and the checkpoints and pickups that the solver has failed at.
    std::vector<check::StageProblem> remarks;
    std::vector<Point> patrols; ///< As in Survey.
    bool is_solving = false;    ///< More is to come of the appraisal.
    bool is_surveying = false;
    bool has_failed = false; ///< A plugin or a worker has, and so there is no verdict.
};

/// Keeps the solver and the checks at work on the latest version of a stage. It never waits for
/// them.
class BackgroundAnalysis {
public:
    static constexpr std::chrono::seconds time_to_solve{30};

    BackgroundAnalysis() = default;
    BackgroundAnalysis(const BackgroundAnalysis&) = delete;
    BackgroundAnalysis& operator=(const BackgroundAnalysis&) = delete;

    /// Drops the work on any other version. The solver needs the stage to have a player.
    void look_at(host::Game game, int version);
    /// Drops the work and what it has found.
    void look_away();
    /// Takes in the news.
    void poll();

    /// Null unless they are of that version.
    [[nodiscard]] const Findings* findings_of(int version) const {
        return version_ == version ? &findings_ : nullptr;
    }
    /// From the last survey that had just such a body in that cell, or null.
    [[nodiscard]] const Figure* figure_of(const level::Placement& body) const;
    /// For when the kinds have changed.
    void forget_figures() { figures_.clear(); }

private:
    void take(Survey survey);
    void take(const solver::SolveReport& appraisal);
    /// Returns whether it is still at work.
    bool poll(std::optional<host::RunningJob>& job);
    void note_failure(base::Message cause, const std::string& kind);

    std::optional<int> version_;
    std::shared_ptr<const level::Level> level_;
    Findings findings_;
    std::optional<host::RunningJob> solving_;
    std::optional<host::RunningJob> surveying_;
    host::WorkerPool worker_pool_;
    /// A worker that has much memory takes several frames to end.
    std::vector<std::future<void>> endings_;

    std::shared_ptr<const level::Level> surveyed_;
    std::vector<std::optional<Figure>> figures_;
};

} // namespace ledgehop::editor
