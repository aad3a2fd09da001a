#include "check/stage_wins.hpp"

#include "base/messages.hpp"
#include "host/worker/side_by_side.hpp"
#include "saves/stored_route.hpp"
#include "solver/search_job.hpp"

namespace ledgehop::check {
namespace {

constexpr std::chrono::seconds time_for_a_stage{3};
/// A worker whose single tick outlasts this is cancelled.
constexpr std::chrono::seconds grace_for_a_stage{1};

/// One stage's try, which adds its warnings to `report` as it ends.
class WinAttempt {
public:
    WinAttempt(const packs::Pack& pack, const packs::PackStage& stage, const host::Plugins& plugins,
               FileReport& report)
        : map_{pack.path_of(stage.file).string()}, route_file_{pack.replay_of(stage)},
          report_{report}, loaded_{maps::load_level(pack.files_of(stage, {}), plugins.catalog)},
          request_{.deadline = solver::Clock::now() + time_for_a_stage} {
        try {
            request_.known_routes = {saves::read_stored_route(route_file_)};
        } catch (const base::FileError& error) {
            report.say(error.what(), base::Severity::warning);
        }
        job_.emplace(solver::start_search({loaded_.level, plugins}, request_,
                                          [this](const solver::Result& news) { result_ = news; }));
    }

    bool poll() {
        try {
            if (!job_->poll() && solver::Clock::now() < request_.deadline + grace_for_a_stage)
                return false;
            conclude();
        } catch (const sim::FaultError& error) {
            warn(tr("{}: not sure that it can be won, since {}", map_, error.fault.message()));
        }
        return true;
    }

private:
    void conclude() {
        const bool has_route =
            !request_.known_routes.empty() && request_.known_routes.front().length() > 0;
        if (has_route && request_.known_routes.front().is_co_op())
            warn(tr("{}: has two players, so it does not show that one can win",
                    route_file_.string()));
        else if (has_route && !result_.known_route)
            warn(tr("{}: no longer wins its stage", route_file_.string()));
        if (result_.solution)
            return;
        if (solver::prove_impossible(*loaded_.level))
            return warn(tr("{}: cannot be won: no goal can be reached", map_));
        warn(tr("{}: not sure that it can be won: the solver got as far as {}. To prove it, clear "
                "the stage in the editor without a death",
                map_, loaded_.name_of(result_.status.furthest)));
    }

    void warn(std::string message) { report_.say(std::move(message), base::Severity::warning); }

    std::string map_;
    std::filesystem::path route_file_;
    FileReport& report_;
    maps::LoadedLevel loaded_;
    solver::Request request_;
    solver::Result result_;
    std::optional<host::RunningJob> job_;
};

} // namespace

void warn_of_unwon_stages(const packs::Pack& pack, const host::Plugins& plugins,
                          FileReport& report) {
    std::vector<FileReport> reports(pack.stages.size());
    host::run_side_by_side(
        pack.stages.size(),
        [&](std::size_t index) -> host::PollItem {
            return std::bind_front(
                &WinAttempt::poll,
                std::make_shared<WinAttempt>(pack, pack.stages[index], plugins, reports[index]));
        },
        [&](std::size_t index) {
            std::ranges::move(reports[index].lines, std::back_inserter(report.lines));
        });
}

} // namespace ledgehop::check
