#include "base/messages.hpp"
#include "base/wording.hpp"
#include "cli/commands.hpp"
#include "cli/json_output.hpp"
#include "cli/playback.hpp"
#include "cli/setup.hpp"
#include "files/files.hpp"
#include "host/worker/side_by_side.hpp"
#include "os/console.hpp"
#include "saves/stored_route.hpp"
#include "solver/search_job.hpp"
#include "solver/solve_report.hpp"
#include "trace/diagnostics.hpp"

namespace ledgehop::cli {
namespace {

using solver::Clock;
using Seconds = std::chrono::duration<double>;

// How long after the deadline the search, and then the replay of its route, are cancelled.
constexpr std::chrono::milliseconds grace_for_search{300};
constexpr std::chrono::milliseconds grace_for_replay{600};

/// A line of progress on a terminal, overwritten by each update and erased at the end.
class ProgressLine {
public:
    explicit ProgressLine(const maps::CellNames& name_of) : name_of_{name_of} {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { replace_with(""); }

    void show(const solver::SolveReport& update) const {
        const double seconds = Seconds{Clock::now() - start_}.count();
        replace_with(update.phase == solver::SolveReport::Phase::reviewing
                         ? tr("Searching for {:.0f} s: reviewing a route", seconds)
                         : tr("Searching for {:.0f} s: {} states, as far as {}", seconds,
                              update.status.states, name_of_(update.status.furthest)));
    }

private:
    static void replace_with(const std::string& text) {
        if (os::standard_error_is_a_terminal())
            std::fprintf(stderr, "\r\x1b[K%s", text.c_str());
    }

    const maps::CellNames& name_of_;
    Clock::time_point start_ = Clock::now();
};

/// A review takes many times as long as the search, so it is left out where nobody sees the route.
bool wants_review(const CommandOptions& options) {
    return options.reviews || options.takes_all || !options.record.empty();
}

const char* reason_for(solver::StopReason ending) {
    if (ending == solver::StopReason::exhausted)
        return "every state that the search can tell apart was tried";
    if (ending == solver::StopReason::stuck)
        return "the search got no further for a long time; --thorough goes on trying";
    return "no route was found within the limits of time and memory";
}

/// If `exit` is none of those that the solver saw, its name may be misspelt.
std::string why_unsolved(const solver::SolveReport& found, const std::string& exit) {
    const solver::StopReason ending = found.status.stop_reason;
    if (exit.empty() || std::ranges::count(found.exits, exit) > 0)
        return reason_for(ending);
    std::string text = "no exit named " + base::quote(exit) + " was seen";
    if (!found.exits.empty())
        text += ", only " + base::joined(found.exits, ", ", base::quote);
    return ending == solver::StopReason::no_such_exit ? text + "; --thorough searches anyway"
                                                      : text + "; " + reason_for(ending);
}

/// Replays the route, notes its exit and, if asked, records it. Returns what went wrong, if
/// anything did.
std::optional<std::string> verify_and_record(const host::Game& game,
                                             const sim::InputTrack& solution,
                                             const CommandOptions& options,
                                             Clock::time_point deadline, std::string& exit) {
    const Playback run = play_back(game, {solution, {}}, options, solution.length(), {},
                                   deadline + grace_for_replay);
    if (run.result.is_out_of_time)
        return "a route was found, but no time was left to play it again; allow more --seconds";
    if (!run.succeeded || run.result.world.outcome != sim::Outcome::cleared ||
        run.result.world.deaths > 0 ||
        (!options.exit.empty() && run.result.world.exit != options.exit))
        return "a route was found, but did not repeat; try 'ledgehop plugin check' on the enemies";
    exit = run.result.world.exit;
    if (!options.record.empty())
        files::replace_file(options.record, saves::format_replay(run.recording));
    return std::nullopt;
}

void warn_of_review(const solver::SolveReport& found, const std::string& map,
                    const maps::CellNames& name_of) {
    for (const level::Cell cell : found.dead_checkpoints)
        trace::warn(tr("{}: {}: no way was found to win from this checkpoint after a death", map,
                       name_of(cell)));
    if (!found.missed.empty())
        trace::warn(tr("{}: not every coin and gem was taken; the first that was missed is at {}",
                       map, name_of(found.missed.front())));
    if (!found.are_checkpoints_tried)
        trace::warn(tr("{}: the review of the route was cut short; allow more --seconds", map));
}

/// One map's search in a worker, and then its verdict.
class MapSolving {
public:
    /// `file` names a stage of a pack. `pack` may be null.
    MapSolving(const CommandOptions& options, const maps::LevelFiles& files,
               const packs::Pack* pack, maps::LoadedLevel loaded, const host::Plugins& plugins,
               Clock::time_point start, std::optional<std::string> file)
        : options_{options}, loaded_{std::move(loaded)}, game_{loaded_.level, plugins},
          start_{start}, proof_{solver::prove_impossible(*game_.level)},
          outcome_{.file = std::move(file), .lists_missed_pickups = options.takes_all} {
        if (!options.exit.empty() && !level::has_guardian(game_.level->stage, game_.level->catalog))
            proof_ = "there is no exit named " + base::quote(options.exit) +
                     ": the map has nothing that can clear the stage by name";
        // With a proof, a short search is only there to find how far the player can get.
        const Seconds allowed{proof_ ? std::min(options.seconds, 1.0) : options.seconds};
        deadline_ = start + std::chrono::duration_cast<Clock::duration>(allowed);
        outcome_.report.status.furthest = game_.level->stage.start().value();
        start_search({deadline_, options.thorough, options.exit, stored_routes(files, pack), true});
    }

    /// Returns whether the verdict is ready.
    bool poll() {
        solver::SolveReport& found = outcome_.report;
        try {
            if (!job_->poll() && Clock::now() < deadline_ + grace_for_search)
                return false;
            outcome_.reason = why_unsolved(found, options_.exit);
        } catch (const sim::FaultError& error) {
            trace::error(error.fault.message());
            outcome_.reason = error.what();
            has_failed_ = true;
            proof_.reset();
            found.route.reset();
        }
        job_.reset();
        progress_.reset();
        if (const std::optional<std::string> flaw =
                found.route
                    ? verify_and_record(game_, *found.route, options_, deadline_, outcome_.exit)
                    : std::nullopt) {
            outcome_.reason = *flaw;
            has_failed_ = true;
            found.route.reset();
        }
        outcome_.is_impossible = proof_.has_value();
        outcome_.reason = proof_.value_or(outcome_.reason);
        outcome_.seconds = Seconds{Clock::now() - start_}.count();
        return true;
    }

    /// Returns whether the map was solved.
    [[nodiscard]] bool print(const Results& results) const {
        const solver::SolveReport& found = outcome_.report;
        const std::string map = outcome_.file.value_or(options_.subject.string());
        const bool is_about_winning = !found.route && options_.exit.empty();
        if (found.route && wants_review(options_))
            warn_of_review(found, map, loaded_.name_of);
        else if (is_about_winning && proof_)
            trace::error(tr("{}: cannot be won: no goal can be reached", map));
        else if (is_about_winning && !has_failed_)
            trace::warn(tr("{}: not sure that it can be won: the solver got as far as {}. To prove "
                           "it, clear the stage in the editor without a death",
                           map, loaded_.name_of(found.status.furthest)));
        results.line(json_of_solve(outcome_, loaded_.name_of));
        return found.route.has_value();
    }

private:
    /// A stored route starts from the map's own start.
    static std::vector<sim::InputTrack> stored_routes(const maps::LevelFiles& files,
                                                      const packs::Pack* pack) {
        try {
            const sim::InputTrack route =
                saves::read_stored_route(saves::stored_route_file(files.map, pack));
            if (route.length() > 0 && files.start.empty())
                return {route};
        } catch (const base::FileError& error) {
            trace::warn(error.what());
        }
        return {};
    }

    /// The report is kept up to date, so it tells how far the search came even if a plugin fails.
    void start_search(const solver::Request& request) {
        solver::SolveReport& found = outcome_.report;
        const auto take_report = [this, &found](const solver::SolveReport& update) {
            found = update;
            progress_->show(found);
        };
        const auto take_result = [this, &found](const solver::Result& update) {
            found.route = update.solution;
            found.status = update.status;
            found.exits = update.exits;
            found.known_route = update.known_route;
            progress_->show(found);
        };
        const auto pickups = options_.takes_all ? solver::Pickups::taken : solver::Pickups::ignored;
        job_.emplace(wants_review(options_)
                         ? solver::start_solve_report(game_, request, take_report, pickups)
                         : solver::start_search(game_, request, take_result));
    }

    const CommandOptions& options_;
    maps::LoadedLevel loaded_;
    host::Game game_;
    Clock::time_point start_;
    Clock::time_point deadline_;
    std::optional<std::string> proof_;
    SolveOutcome outcome_;
    bool has_failed_ = false; ///< A plugin failed, or the route did not repeat.
    std::optional<ProgressLine> progress_{std::in_place, loaded_.name_of};
    std::optional<host::RunningJob> job_;
};

/// Prints the verdicts in order, and returns whether all are `solved`. `start` may return null for
/// a map that did not load.
bool solve_maps(std::size_t count, const Results& results,
                const std::function<std::unique_ptr<MapSolving>(std::size_t)>& start) {
    std::vector<std::unique_ptr<MapSolving>> maps(count);
    bool are_all_solved = true;
    host::run_side_by_side(
        count,
        [&](std::size_t index) -> host::PollItem {
            maps[index] = start(index);
            if (!maps[index])
                return {};
            return std::bind_front(&MapSolving::poll, maps[index].get());
        },
        [&](std::size_t index) {
            const std::unique_ptr<MapSolving> done = std::move(maps[index]);
            are_all_solved &= done && done->print(results);
        });
    return are_all_solved;
}

/// With --exit, only the stages for which pack.toml lists that exit.
std::vector<packs::PackStage> stages_to_solve(const packs::Pack& pack, const std::string& exit) {
    std::vector<packs::PackStage> stages = pack.stages;
    if (!exit.empty())
        std::erase_if(stages,
                      [&](const packs::PackStage& stage) { return !stage.exits.contains(exit); });
    if (stages.empty())
        throw base::FileError{pack.file(), "", tr("no stage has the exit {}", base::quote(exit))};
    return stages;
}

bool solve_pack(const CommandOptions& options, const Results& results) {
    if (!options.record.empty())
        throw UsageError{tr("--record needs one map, but {} is a pack", options.subject.string())};
    if (!options.start.empty())
        throw UsageError{tr("--from needs one map")};
    const packs::Pack pack = packs::read_pack(options.subject);
    const host::Plugins plugins = with_pack(open_registry(options), pack.place());
    if (const std::string missing = pack.missing_kinds(plugins.catalog); !missing.empty())
        throw base::FileError{pack.file(), "requires", missing};
    const host::ForkedWorkers forked;
    const std::vector<packs::PackStage> stages = stages_to_solve(pack, options.exit);
    return solve_maps(
        stages.size(), results, [&](std::size_t index) -> std::unique_ptr<MapSolving> {
            const Clock::time_point start = Clock::now();
            try {
                const maps::LevelFiles files = pack.files_of(stages[index], options.level_files());
                maps::LoadedLevel loaded = maps::load_level(files, plugins.catalog);
                report(loaded.warnings);
                return std::make_unique<MapSolving>(options, files, &pack, std::move(loaded),
                                                    plugins, start, stages[index].file);
            } catch (const base::FileError& error) {
                report(error.problems);
                return nullptr;
            }
        });
}

bool solve_map(const CommandOptions& options, const Results& results) {
    const Clock::time_point start = Clock::now();
    const host::Plugins plugins = open_plugins(options);
    const maps::LevelFiles files = options.level_files();
    const std::optional<packs::Pack> pack =
        files.pack.empty() ? std::nullopt : std::optional{packs::read_pack(files.pack)};
    return solve_maps(1, results, [&](std::size_t /*index*/) {
        return std::make_unique<MapSolving>(options, files, pack ? &*pack : nullptr,
                                            open_level(options, plugins.catalog), plugins, start,
                                            std::nullopt);
    });
}

} // namespace

int solve(const CommandOptions& options, const Results& results) {
    const auto solve_subject = packs::names_a_pack(options.subject) ? solve_pack : solve_map;
    return solve_subject(options, results) ? success : failure;
}

} // namespace ledgehop::cli
