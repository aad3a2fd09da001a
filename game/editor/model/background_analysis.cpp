#include "editor/model/background_analysis.hpp"

#include "base/messages.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace ledgehop::editor {

void BackgroundAnalysis::look_at(host::Game game, int version) {
    look_away();
    version_ = version;
    level_ = game.level;
    game.isolation = host::Isolation::guarded; // Or else the first poll would do all the work.
    try {
        surveying_ = start_survey(game, [this](Survey survey) { take(std::move(survey)); });
        if (level_->stage.start())
            solving_ =
                solver::start_solve_report(game, {solver::Clock::now() + time_to_solve},
                                           [this](const solver::SolveReport& news) { take(news); });
    } catch (const std::runtime_error& error) {
        note_failure(base::Message::verbatim(error.what()), "");
    }
    findings_.is_surveying = surveying_.has_value();
    findings_.is_solving = solving_.has_value();
}

void BackgroundAnalysis::look_away() {
    for (std::optional<host::RunningJob>* each : {&solving_, &surveying_})
        if (std::optional<host::RunningJob> job = std::exchange(*each, std::nullopt))
            endings_.push_back(std::async(
                std::launch::async, [ending = std::move(*job)]() mutable { ending.cancel(); }));
    version_.reset();
    findings_ = {};
}

void BackgroundAnalysis::poll() {
    findings_.is_surveying = poll(surveying_);
    findings_.is_solving = poll(solving_);
    // For the next version's two jobs, but not while this one's are getting going.
    if (!surveying_)
        worker_pool_.top_up_to(2);
    std::erase_if(endings_, [](const std::future<void>& ending) {
        return ending.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    });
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
    findings_.remarks.insert(findings_.remarks.begin(),
                             {culprit != bodies.end() ? std::optional{culprit->cell} : std::nullopt,
                              std::move(cause), true});
}

void BackgroundAnalysis::take(Survey survey) {
    findings_.remarks.insert(findings_.remarks.begin(), survey.remarks.begin(),
                             survey.remarks.end());
    findings_.patrols = std::move(survey.patrols);
    figures_ = std::move(survey.figures);
    surveyed_ = level_;
}

void BackgroundAnalysis::take(const solver::SolveReport& appraisal) {
    findings_.appraisal = appraisal;
    if (appraisal.progress != solver::SolveReport::Progress::done)
        return;
    for (const level::Cell cell : appraisal.dead_checkpoints)
        findings_.remarks.push_back(
            {cell, tr_later("after a death, no route was found from this checkpoint")});
    std::set<std::optional<level::Cell>> marked;
    for (const check::StageProblem& remark : findings_.remarks)
        marked.insert(remark.cell);
    for (const level::Cell cell : appraisal.out_of_reach)
        if (!marked.contains(cell))
            findings_.remarks.push_back({cell, tr_later("the solver could not reach this")});
}

const Figure* BackgroundAnalysis::figure_of(const level::Placement& body) const {
    if (figures_.empty())
        return nullptr;
    const std::vector<level::Placement>& bodies = surveyed_->stage.enemies();
    const auto in_cell = std::ranges::equal_range(bodies, body.cell, {}, &level::Placement::cell);
    const auto same = std::ranges::find(in_cell, body);
    const auto index = static_cast<std::size_t>(same - bodies.begin());
    if (same == in_cell.end() || index >= figures_.size())
        return nullptr;
    const std::optional<Figure>& figure = figures_[index];
    return figure ? &*figure : nullptr;
}

} // namespace ledgehop::editor
