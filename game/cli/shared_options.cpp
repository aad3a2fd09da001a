#include "cli/shared_options.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "sim/input_track.hpp"

#include <CLI/CLI.hpp>

namespace ledgehop::cli {
namespace {

CLI::Validator whole_number(int least, int most) {
    const auto check = [=](const std::string& text) {
        return CLI::Range(least, most)(text).empty()
                   ? ""
                   : tr("{} must be a whole number from {} to {}, not {}", tr("the value"), least,
                        most, base::quote(text));
    };
    return {check, ""};
}

CLI::Validator tick_range() {
    return whole_number(0, sim::longest_run_ticks);
}

} // namespace

CLI::Option* add_file(CLI::App& to, const char* name, std::filesystem::path& path,
                      const std::string& about) {
    return to
        .add_option_function<std::string>(
            name, [&path](const std::string& given) { path = given; }, about)
        ->type_name("FILE");
}

void add_files(CLI::App& to, const char* name, std::vector<std::filesystem::path>& paths,
               const std::string& about) {
    to.add_option_function<std::vector<std::string>>(
          name,
          [&paths](const std::vector<std::string>& given) {
              paths.assign(given.begin(), given.end());
          },
          about)
        ->type_name("FILE")
        ->required();
}

void add_place(CLI::App& to, const char* name, std::filesystem::path& path,
               const std::string& about) {
    add_file(to, name, path, about)->type_name("")->required();
}

void add_plugin_options(CLI::App& to, CommandOptions& options) {
    to.add_option("--plugins", options.plugin_places,
                  tr("Look for plugins here first, or build this source; repeatable"))
        ->type_name("DIR")
        ->allow_extra_args(false);
    to.add_flag("--in-process", options.in_process,
                tr("Run plugins in the game's own process, for a debugger or profiler"));
}

void add_legend(CLI::App& to, CommandOptions& options) {
    add_file(to, "--legend", options.legend,
             tr("A legend file, which says what the map's own names mean"));
}

void add_level_options(CLI::App& to, CommandOptions& options) {
    add_plugin_options(to, options);
    add_file(to, "--tuning", options.tuning, tr("A tuning file, which changes the physics"));
    add_legend(to, options);
}

void add_trace_options(CLI::App& to, CommandOptions& options) {
    CLI::Option* file = add_file(to, "--trace", options.trace,
                                 tr("Write the physics log: .csv, JSON Lines, or - for output"));
    trace::Filter& filter = options.trace_filter;
    const auto add_filter = [&](const char* name, auto& value, const std::string& about) {
        return to.add_option(name, value, about)->needs(file)->allow_extra_args(false);
    };
    add_filter("--trace-kind", filter.kinds, tr("Log only these kinds"))
        ->type_name("KIND,...")
        ->delimiter(',');
    add_filter("--trace-id", filter.ids, tr("Log only these bodies"))
        ->type_name("ID,...")
        ->delimiter(',');
    add_filter("--trace-from", filter.first_tick, tr("Log from this tick on"))
        ->type_name("TICK")
        ->check(tick_range());
    add_filter("--trace-to", filter.last_tick, tr("Log up to this tick"))
        ->type_name("TICK")
        ->check(tick_range());
}

void add_start(CLI::App& to, CommandOptions& options) {
    to.add_option("--from", options.start,
                  tr("Start in this cell: ACROSS,DOWN from 0, or as in C7"))
        ->type_name("CELL");
}

void add_ticks(CLI::App& to, CommandOptions& options) {
    to.add_option_function<int>(
          "--ticks", [&options](int ticks) { options.ticks = ticks; },
          tr("How many ticks to run (default: the replay's length, or 600)"))
        ->type_name("N")
        ->check(tick_range());
}

void add_players(CLI::App& to, CommandOptions& options) {
    to.add_option("--players", options.players, tr("How many heroes start: 1 or 2"))
        ->type_name("N")
        ->check(whole_number(1, sim::most_players));
}

} // namespace ledgehop::cli
