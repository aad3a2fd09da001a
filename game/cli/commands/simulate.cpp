#include "cli/commands.hpp"
#include "cli/json_output.hpp"
#include "cli/playback.hpp"
#include "cli/setup.hpp"
#include "files/files.hpp"
#include "trace/log_file.hpp"
#include "trace/log_observer.hpp"

namespace ledgehop::cli {
namespace {

host::Observer log_writer(const CommandOptions& options, const level::Catalog& catalog,
                          const Results& results) {
    check_trace_filter(options, catalog);
    const trace::Formatter formatter{trace::format_for(options.trace), options.trace_filter};
    trace::LogFile file{options.trace, results.stream()};
    file.write(formatter.header());
    return {trace::log_observer(formatter),
            [file](std::string_view lines) mutable { file.write(lines); }};
}

} // namespace

int simulate(const CommandOptions& options, const Results& results) {
    const host::Plugins plugins = open_plugins(options);
    const level::Catalog& catalog = plugins.catalog;
    const saves::Replay replay = open_replay(options);
    const CommandOptions recorded = as_recorded(options, replay, catalog);
    const host::Game game{open_level(recorded, catalog, replay.assists()).level, plugins};

    std::vector<host::Observer> observers;
    if (!options.trace.empty())
        observers.push_back(log_writer(options, catalog, results));
    const Playback run =
        play_back(game, replay, recorded, ticks_to_run(options, replay), observers);
    if (!options.record.empty())
        files::replace_file(options.record, saves::format_replay(run.recording));
    results.line(json_of_run(run.result, catalog));
    return run.succeeded ? success : failure;
}

} // namespace ledgehop::cli
