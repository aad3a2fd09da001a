#pragma once

#include "editor/model/stage_preview.hpp"
#include "host/worker/worker.hpp"
#include "solver/solve_report.hpp"

#include <future>

namespace ledgehop::editor {

/// All that is known of one version of a stage.
struct Findings {
    solver::SolveReport solve_report;
    /// The stage check's problems, a plugin's fault, and the checkpoints and pickups that the
    /// solver failed at.
    std::vector<check::StageProblem> stage_problems;
    std::vector<Point> patrols; ///< As in StagePreview.
    bool is_solving = false;    ///< More reports are to come.
    bool is_previewing = false;
    bool has_failed = false; ///< A plugin or a worker failed, so there is no verdict.
};

/// Runs the solver and the stage check on the latest version of a stage, in workers. No call waits
/// for them.
class BackgroundAnalysis {
public:
    explicit BackgroundAnalysis(std::chrono::seconds time_to_solve = std::chrono::seconds{30})
        : time_to_solve_{time_to_solve} {}
    BackgroundAnalysis(const BackgroundAnalysis&) = delete;
    BackgroundAnalysis& operator=(const BackgroundAnalysis&) = delete;

    /// Cancels the work on any other version. The solver runs only if the stage has a player.
    void start(host::Game game, int version, std::vector<sim::InputTrack> known_routes = {});
    /// Cancels the work, and forgets the findings.
    void cancel();
    /// Updates the findings from the workers.
    void poll();

    /// Null unless that version is being analysed.
    [[nodiscard]] const Findings* findings_of(int version) const {
        return version_ == version ? &findings_ : nullptr;
    }
    /// The body's figure in the last preview, or null if that preview had no such body in that
    /// cell.
    [[nodiscard]] const Figure* figure_of(const level::Placement& body) const;
    /// Call when the kinds have changed.
    void forget_figures() { figures_.clear(); }

private:
    void take(StagePreview preview);
    void take(const solver::SolveReport& report);
    /// Returns whether the job is still running.
    bool poll(std::optional<host::RunningJob>& job);
    void note_failure(base::Message cause, const std::string& kind);

    std::chrono::seconds time_to_solve_;
    std::optional<int> version_;
    std::shared_ptr<const level::Level> level_;
    Findings findings_;
    std::optional<host::RunningJob> solving_;
    std::optional<host::RunningJob> previewing_;
    host::WorkerPool worker_pool_;
    /// On other threads, because a worker with much memory takes several frames to end.
    std::vector<std::future<void>> cancellations_;

    std::shared_ptr<const level::Level> previewed_;
    std::vector<std::optional<Figure>> figures_;
};

} // namespace ledgehop::editor
