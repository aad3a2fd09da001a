#include "base/messages.hpp"
#include "base/wording.hpp"
#include "cli/commands.hpp"
#include "cli/json_output.hpp"
#include "cli/playback.hpp"
#include "cli/setup.hpp"
#include "files/files.hpp"
#include "os/console.hpp"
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

/// `found` is kept up to date, so it tells how far the search had come even if a plugin fails.
void search_in_worker(const host::Game& game, const CommandOptions& options,
                      Clock::time_point deadline, const ProgressLine& progress,
                      solver::SolveReport& found) {
    const auto take_report = [&](const solver::SolveReport& update) {
        found = update;
        progress.show(found);
    };
    const auto take_result = [&](const solver::Result& update) {
        found.route = update.solution;
        found.status = update.status;
        found.exits = update.exits;
        progress.show(found);
    };
    const solver::Request request{deadline, options.thorough, options.exit};
    const auto pickups = options.takes_all ? solver::Pickups::taken : solver::Pickups::ignored;
    host::RunningJob job =
        wants_review(options)
            ? solver::start_solve_report(game, request, take_report, pickups)
            : solver::start_search(game, request, take_result);
    job.finish_by(deadline + grace_for_search);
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
    if (!run.is_sound || run.result.world.outcome != sim::Outcome::cleared ||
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

/// Prints the verdict, and returns whether the map was solved. `file` names a stage of a pack.
bool solve_map(const CommandOptions& options, const maps::LoadedLevel& loaded,
               const host::Plugins& plugins, Clock::time_point start,
               const std::optional<std::string>& file, const Results& results) {
    const host::Game game{loaded.level, plugins};
    // With a proof, a short search is only there to find how far the player can get.
    std::optional<std::string> proof = solver::prove_impossible(*game.level);
    if (!options.exit.empty() && !level::has_guardian(game.level->stage, game.level->catalog))
        proof = "there is no exit named " + base::quote(options.exit) +
                ": the map has nothing that can clear the stage by name";
    const Seconds allowed{proof ? std::min(options.seconds, 1.0) : options.seconds};
    const Clock::time_point deadline = start + std::chrono::duration_cast<Clock::duration>(allowed);
    SolveOutcome outcome{.file = file, .lists_missed_pickups = options.takes_all};
    solver::SolveReport& found = outcome.report;
    found.status.furthest = game.level->stage.start().value();
    try {
        search_in_worker(game, options, deadline, ProgressLine{loaded.name_of}, found);
        outcome.reason = why_unsolved(found, options.exit);
    } catch (const sim::FaultError& error) {
        trace::error(error.fault.message());
        outcome.reason = error.what();
        proof.reset();
        found.route.reset();
    }
    if (found.route) {
        if (const std::optional<std::string> flaw =
                verify_and_record(game, *found.route, options, deadline, outcome.exit)) {
            outcome.reason = *flaw;
            found.route.reset();
        } else if (wants_review(options)) {
            warn_of_review(found, file.value_or(options.subject.string()), loaded.name_of);
        }
    }
    outcome.is_impossible = proof.has_value();
    outcome.reason = proof.value_or(outcome.reason);
    outcome.seconds = Seconds{Clock::now() - start}.count();
    results.line(json_of_solve(outcome, loaded.name_of));
    return found.route.has_value();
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
    bool are_all_solved = true;
    for (const packs::PackStage& stage : stages_to_solve(pack, options.exit)) {
        const Clock::time_point start = Clock::now();
        try {
            const maps::LoadedLevel loaded =
                maps::load_level(pack.files_of(stage, options.level_files()), plugins.catalog);
            report(loaded.warnings);
            are_all_solved &= solve_map(options, loaded, plugins, start, stage.file, results);
        } catch (const base::FileError& error) {
            report(error.problems);
            are_all_solved = false;
        }
    }
    return are_all_solved;
}

} // namespace

int solve(const CommandOptions& options, const Results& results) {
    if (packs::names_a_pack(options.subject))
        return solve_pack(options, results) ? success : failure;
    const Clock::time_point start = Clock::now();
    const host::Plugins plugins = open_plugins(options);
    return solve_map(options, open_level(options, plugins.catalog), plugins, start, std::nullopt,
                     results)
               ? success
               : failure;
}

} // namespace ledgehop::cli
