#include "editor/model/background_analysis.hpp"

#include "base/messages.hpp"
#include "os/background.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace ledgehop::editor {

void BackgroundAnalysis::start(host::Game game, int version,
                               std::vector<sim::InputTrack> known_routes) {
    cancel();
    version_ = version;
    level_ = game.level;
    game.isolation = host::Isolation::guarded; // In process, the first poll would block.
    try {
        previewing_ =
            start_preview(game, [this](StagePreview preview) { take(std::move(preview)); });
        if (level_->stage.start())
            solving_ = solver::start_solve_report(
                game,
                {.deadline = solver::Clock::now() + time_to_solve_,
                 .known_routes = std::move(known_routes)},
                [this](const solver::SolveReport& report) { take(report); });
    } catch (const std::runtime_error& error) {
        note_failure(base::Message::verbatim(error.what()), "");
    }
    findings_.is_previewing = previewing_.has_value();
    findings_.is_solving = solving_.has_value();
}

void BackgroundAnalysis::cancel() {
    for (std::optional<host::RunningJob>* each : {&solving_, &previewing_})
        if (std::optional<host::RunningJob> job = std::exchange(*each, std::nullopt))
            cancellations_.push_back(std::async(
                os::background, [ending = std::move(*job)]() mutable { ending.cancel(); }));
    version_.reset();
    findings_ = {};
}

void BackgroundAnalysis::poll() {
    findings_.is_previewing = poll(previewing_);
    findings_.is_solving = poll(solving_);
    // Spare workers for the next version's two jobs. Starting them earlier would slow this
    // version's.
    if (!previewing_)
        worker_pool_.top_up_to(2);
    std::erase_if(cancellations_, std::not_fn(os::is_under_way<std::future<void>>));
}

bool BackgroundAnalysis::poll(std::optional<host::RunningJob>& job) {
    try {
        if (job && !job->poll())
            return true;
    } catch (const sim::FaultError& error) {
        note_failure(error.fault.describe(), error.fault.kind);
    } catch (const std::runtime_error& error) {
        note_failure(base::Message::verbatim(error.what()), "");
    }
    job.reset();
    return false;
}

void BackgroundAnalysis::note_failure(base::Message cause, const std::string& kind) {
    if (std::exchange(findings_.has_failed, true))
        return;
    const std::vector<level::Placement>& bodies = level_->stage.enemies();
    const auto culprit = std::ranges::find(bodies, kind, &level::Placement::kind);
    findings_.stage_problems.insert(
        findings_.stage_problems.begin(),
        {culprit != bodies.end() ? std::optional{culprit->cell} : std::nullopt, std::move(cause),
         true});
}

void BackgroundAnalysis::take(StagePreview preview) {
    findings_.stage_problems.insert(findings_.stage_problems.begin(),
                                    preview.stage_problems.begin(), preview.stage_problems.end());
    findings_.patrols = std::move(preview.patrols);
    figures_ = std::move(preview.figures);
    previewed_ = level_;
}

void BackgroundAnalysis::take(const solver::SolveReport& report) {
    findings_.solve_report = report;
    if (report.phase != solver::SolveReport::Phase::done)
        return;
    for (const level::Cell cell : report.dead_checkpoints)
        findings_.stage_problems.push_back(
            {cell, tr_later("after a death, no route was found from this checkpoint")});
    std::set<std::optional<level::Cell>> marked;
    for (const check::StageProblem& stage_problem : findings_.stage_problems)
        marked.insert(stage_problem.cell);
    for (const level::Cell cell : report.out_of_reach)
        if (!marked.contains(cell))
            findings_.stage_problems.push_back({cell, tr_later("the solver could not reach this")});
}

const Figure* BackgroundAnalysis::figure_of(const level::Placement& body) const {
    if (figures_.empty())
        return nullptr;
    const std::vector<level::Placement>& bodies = previewed_->stage.enemies();
    const auto in_cell = std::ranges::equal_range(bodies, body.cell, {}, &level::Placement::cell);
    const auto same = std::ranges::find(in_cell, body);
    const auto index = static_cast<std::size_t>(same - bodies.begin());
    if (same == in_cell.end() || index >= figures_.size())
        return nullptr;
    const std::optional<Figure>& figure = figures_[index];
    return figure ? &*figure : nullptr;
}

} // namespace ledgehop::editor
