#include "cli/command_line.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "cli/commands.hpp"
#include "cli/language_flag.hpp"
#include "cli/overwrite_guard.hpp"
#include "cli/parser_words.hpp"
#include "cli/setup.hpp"
#include "cli/shared_options.hpp"
#include "level/names.hpp"
#include "links/link.hpp"
#include "os/console.hpp"
#include "trace/diagnostics.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>

namespace ledgehop::cli {
namespace {

class CommandLine {
public:
    CommandLine() {
        app_.set_version_flag("--version", "Ledgehop " LEDGEHOP_VERSION);
        app_.require_subcommand(0, 1);
        app_.allow_windows_style_options(false); // A path may start with a slash there too.
        add_window_options(add_command(app_, "play", tr("Play the game, a pack or a map"), play));
        add_window_options(
            add_command(app_, "edit", tr("Open a map or a pack in the level editor"), edit));
        add_sim();
        add_plot();
        add_check();
        add_convert();
        add_import();
        add_solve();
        add_share();
        add_map_commands();
        add_theme_commands();
        add_pack_commands();
        add_plugin_commands();
        add_language_option(app_);
        // The footer comes after the commands, which would otherwise inherit it.
        app_.footer(tr("With no command, it opens the game."));
        translate_help(app_);
    }

    /// Returns an exit status if there is nothing left to run.
    std::optional<int> parse(std::vector<std::string> arguments) {
        const auto is_about_the_program = [](const std::string& word) {
            return word == "-h" || word == "--help" || word == "--version";
        };
        if (arguments.empty() ||
            (arguments[0].starts_with('-') && !is_about_the_program(arguments[0])))
            arguments.insert(arguments.begin(), "play");
        try {
            std::ranges::reverse(arguments); // CLI11 takes the arguments last first.
            app_.parse(arguments);
            return std::nullopt;
        } catch (const CLI::Success& request) {
            return app_.exit(request);
        } catch (const CLI::ParseError& error) {
            trace::error(explain(error, app_));
            return wrong_command_line;
        }
    }

    CommandOptions options;
    Command command = play;

private:
    CLI::App& add_command(CLI::App& parent, const char* name, const std::string& about,
                          Command code) {
        CLI::App& added = *parent.add_subcommand(name, about);
        added.callback([this, code] { command = code; });
        added.add_option("--log-level", options.log_level, tr("How much to log on standard error"))
            ->type_name("LEVEL")
            ->check(check_log_level, "{" + base::joined(trace::log_levels(), ",") + "}");
        add_language_option(added);
        return added;
    }

    /// A command that only holds other commands.
    CLI::App& add_group(const char* name, const std::string& about) {
        return *app_.add_subcommand(name, about)->require_subcommand(1);
    }

    /// The option is only for the help, since `apply_language_flag` has read the flag already.
    static void add_language_option(CLI::App& to) {
        to.add_option(language_flag)
            ->description(tr("The language of messages and screens, such as en or ja"))
            ->type_name("CODE");
    }

    static std::string check_log_level(const std::string& level) {
        const std::vector<std::string> known = trace::log_levels();
        return std::ranges::count(known, level) > 0
                   ? ""
                   : tr("there is no {} {}{}", "LEVEL", base::quote(level),
                        base::suggest(level, known));
    }

    void add_window_options(CLI::App& added) {
        added
            .add_option_function<std::string>(
                "MAP",
                [this](const std::string& given) {
                    if (links::is_link(given))
                        options.link = given;
                    else
                        options.subject = given;
                },
                tr("A map, a pack's folder or zip, or a link to a stage"))
            ->type_name("FILE");
        added.add_flag("--watch", options.watch,
                       tr("Reload plugins, map and tuning when they change"));
        add_file(added, "--replay", options.replay, tr("Watch a replay"));
        add_players(added, options);
        add_file(added, "--record", options.record, tr("Save the last attempt as a recording"));
        add_trace_options(added, options);
        add_start(added, options);
        add_level_options(added, options);
    }

    void add_sim() {
        CLI::App& added = add_command(app_, "sim", tr("Run a map without a window"), simulate);
        add_file(added, "MAP", options.subject, tr("The map"))->required();
        add_ticks(added, options);
        add_file(added, "--replay", options.replay, tr("The keys to press"));
        add_players(added, options);
        add_file(added, "--record", options.record, tr("Save the run as a recording"));
        add_trace_options(added, options);
        add_start(added, options);
        add_level_options(added, options);
    }

    void add_plot() {
        CLI::App& added =
            add_command(app_, "plot", tr("Plot a map, with paths and velocities"), plot_run);
        add_file(added, "MAP", options.subject, tr("The map"))->required();
        add_file(added, "OUT", options.output, tr("The picture, ending in .png"))->required();
        add_file(added, "--replay", options.replay, tr("The keys to press"));
        add_players(added, options);
        add_ticks(added, options);
        add_start(added, options);
        add_level_options(added, options);
    }

    void add_check() {
        CLI::App& added =
            add_command(app_, "check", tr("List the problems in maps or packs"), check);
        add_files(added, "MAP", options.subjects, tr("Maps, or packs' folders or zips"));
        add_level_options(added, options);
    }

    void add_convert() {
        CLI::App& added = add_command(
            app_, "convert", tr("Save a map as text, or for a spreadsheet or Tiled"), convert);
        add_file(added, "MAP", options.subject, tr("The map"))->required();
        add_file(added, "OUT", options.output, tr("The new map, ending in .txt, .csv or .tmj"))
            ->required();
        add_plugin_options(added, options);
        add_legend(added, options);
    }

    void add_import() {
        CLI::App& added =
            add_command(app_, "import", tr("Make a pack from another game's map"), import_map);
        add_file(added, "MAP", options.subject,
                 tr("A Tiled map, an LDtk project, a CSV or a text map"))
            ->required();
        add_place(added, "DIR", options.new_folder, tr("The pack's folder, new or empty"));
        add_plugin_options(added, options);
        add_legend(added, options);
    }

    void add_solve() {
        CLI::App& added = add_command(app_, "solve", tr("Search for a way to clear a map"), solve);
        add_file(added, "MAP", options.subject, tr("A map, or a pack's folder or zip"))->required();
        const auto check_seconds = [](const std::string& text) {
            const double seconds = base::parse_number(text).value_or(0);
            return seconds > 0 && seconds <= 86'400 ? "" : tr("must be above 0 and at most 86400");
        };
        added.add_option("--seconds", options.seconds, tr("How long to search (default: 30)"))
            ->type_name("N")
            ->check(check_seconds);
        added.add_flag("--thorough", options.thorough, tr("Do not give up early on a small stage"));
        added.add_flag("--review", options.reviews,
                       tr("Find the tightest moment, and try each checkpoint"));
        added.add_flag("--all", options.takes_all, tr("Take every coin and gem on the way"));
        const auto check_name = [](const std::string& text) {
            return level::is_valid_name(text) ? "" : level::name_rule.text();
        };
        added.add_option("--exit", options.exit, tr("Leave by this named exit"))
            ->type_name("NAME")
            ->check(check_name);
        add_file(added, "--record", options.record, tr("Save the winning replay"));
        add_start(added, options);
        add_level_options(added, options);
    }

    void add_share() {
        CLI::App& added = add_command(app_, "share", tr("Print a link that holds a map"), share);
        add_file(added, "MAP", options.subject, tr("The map"))->required();
        add_file(added, "--replay", options.replay,
                 tr("A run that clears the map, to race against"));
        added.add_option("--site", options.site, tr("The address at which the link opens"))
            ->type_name("URL");
        add_level_options(added, options);
    }

    void add_map_commands() {
        CLI::App& group = add_group("map", tr("Start a map"));
        CLI::App& create = add_command(
            group, "new", tr("Copy the starter map and its tileset for Tiled"), new_map);
        add_place(create, "DIR", options.subject, tr("The folder to make"));
    }

    void add_theme_commands() {
        CLI::App& group = add_group("theme", tr("Start a theme"));
        CLI::App& create = add_command(
            group, "new", tr("Copy one of the game's themes, to paint over"), new_theme);
        add_place(create, "DIR", options.subject,
                  tr("The folder to make, such as PACK/themes/NAME"));
        create.add_option("--from", options.from, tr("The theme to copy (default: meadow)"))
            ->type_name("THEME");
    }

    void add_pack_commands() {
        CLI::App& group =
            add_group("pack", tr("Start, export, publish or install a pack of stages"));
        CLI::App& create =
            add_command(group, "new", tr("Start a pack that can be played"), new_pack);
        add_place(create, "DIR", options.subject, tr("The folder to make"));
        CLI::App& zip =
            add_command(group, "export", tr("Check a pack, and export it as one zip"), export_pack);
        add_place(zip, "DIR", options.subject, tr("The pack's folder"));
        add_file(zip, "OUT", options.output, tr("The archive, ending in .zip"))->required();
        add_plugin_options(zip, options);
        CLI::App& publish = add_command(
            group, "publish", tr("Check a pack, and write a web site that plays it"), publish_pack);
        add_place(publish, "PACK", options.subject, tr("The pack's folder or zip"));
        add_place(publish, "OUT", options.new_folder,
                  tr("The site's folder, or an archive ending in .zip"));
        add_plugin_options(publish, options);
        CLI::App& install =
            add_command(group, "install", tr("Install a pack, so that it appears in stage select"),
                        install_pack);
        add_place(install, "FILE", options.subject, tr("The pack's zip"));
        install.add_flag(
            "--replace", options.replaces,
            tr("Replace the installed pack that has the same title, or else the same file name"));
    }

    void add_plugin_commands() {
        CLI::App& group = add_group("plugin", tr("List, start, build or check enemy plugins"));
        add_plugin_options(
            add_command(group, "list", tr("Show the kinds that are found"), list_plugins), options);

        CLI::App& create =
            add_command(group, "new", tr("Start a project for an enemy"), new_plugin);
        add_place(create, "DIR", options.subject,
                  tr("The folder to make; the enemy gets its name"));

        create.add_option("--from", options.from, tr("Start from a copy of a bundled kind"))
            ->type_name("KIND");
        add_files(add_command(group, "build", tr("Build sources, with their sheets and sounds"),
                              build_plugin),
                  "SOURCE", options.subjects,
                  tr("The sources and any extra assets, and then the plugin to write: a .so, "
                     ".dll or .wasm"));
        CLI::App& examine =
            add_command(group, "check", tr("Look for a plugin's bugs"), check_plugin);
        add_file(examine, "LIBRARY", options.subject,
                 tr("The .so, .dll or .wasm file, or its source"))
            ->required();
        add_plugin_options(examine, options);
    }

    CLI::App app_{tr("Ledgehop, a platformer whose enemies are plugins."), "ledgehop"};
};

} // namespace

int run(std::vector<std::string> arguments) {
    os::prepare_process();
    try {
        apply_language_flag(arguments);
        CommandLine line;
        if (const std::optional<int> status = line.parse(std::move(arguments)))
            return *status;
        trace::set_log_level(line.options.log_level);
        const Results results;
        prepare_outputs(line.options);
        return line.command(line.options, results);
    } catch (const UsageError& error) {
        trace::error(error.what());
        return wrong_command_line;
    } catch (const base::FileError& error) {
        report(error.problems);
    } catch (const std::bad_alloc&) {
        trace::error(tr("out of memory"));
    } catch (const std::exception& error) {
        trace::error(error.what());
    }
    return failure;
}

} // namespace ledgehop::cli
