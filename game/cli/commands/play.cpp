#include "base/messages.hpp"
#include "cli/commands.hpp"
#include "cli/overwrite_guard.hpp"
#include "cli/setup.hpp"
#include "desktop/audio.hpp"
#include "desktop/file_manager.hpp"
#include "desktop/window.hpp"
#include "editor/screens/opening.hpp"
#include "files/zipped.hpp"
#include "host/folders.hpp"
#include "os/console.hpp"
#include "os/display.hpp"
#include "os/folders.hpp"
#include "saves/recording.hpp"
#include "session/pack_plugins.hpp"
#include "trace/diagnostics.hpp"

#include <algorithm>

namespace ledgehop::cli {
namespace {

namespace fs = std::filesystem;

app::ListedPack list_with_warnings(packs::Pack pack) {
    report(pack.warnings);
    return app::list_pack(std::move(pack));
}

void add_other_packs(app::Launch& launch) {
    launch.packs.push_back(list_with_warnings(packs::read_pack(host::classic_folder())));
    launch.problems = launch.list_installed_packs();
    for (const app::ListedPack& listed : launch.packs)
        if (listed.is_installed)
            report(listed.pack.warnings);
}

/// A recording names its map, so `play --replay FILE` needs nothing more.
fs::path recorded_map(const saves::Replay& replay, const fs::path& file) {
    if (!replay.recording || replay.recording->map.file.empty())
        throw base::FileError{file, "",
                              tr("does not name its map; use: ledgehop play MAP --replay FILE")};
    const fs::path map = saves::recorded_path(replay.recording->map.file);
    std::error_code ignored;
    // The recording may have been made on another machine.
    for (const fs::path& candidate :
         {map, file.parent_path() / map.filename(), host::classic_folder() / map.filename(),
          host::adventure_folder() / map.filename()}) {
        const std::optional<maps::LevelName> level = maps::level_named_by(candidate);
        if (fs::exists(candidate, ignored) || files::is_file(level ? level->project : candidate))
            return candidate;
    }
    return map;
}

app::Launch plan_launch(const CommandOptions& options, const host::Registry& registry, bool edits) {
    app::Launch launch;
    launch.edits = edits;
    launch.plugin_folders = host::plugin_folders(options.plugin_places);
    launch.is_playable_tune = desktop::is_playable_tune;
    launch.web_build = host::web_site_folder();
    launch.assets = host::game_assets_folder();
    launch.config_folder = os::user_config_folder();
    launch.data_folder = os::user_data_folder();
    launch.visible_folders = os::visible_folders();
    launch.show_folder = desktop::show_folder;
    launch.files = options.level_files();
    launch.players = options.players;
    launch.watch = options.watch;
    launch.record_file = options.record;
    launch.replay_file = options.replay;
    launch.link = options.link;

    const bool is_pack = packs::names_a_pack(options.subject);
    if (!options.link.empty() && !options.replay.empty())
        throw UsageError{tr("a link cannot be opened with --replay")};
    if (!options.replay.empty()) {
        if (is_pack)
            throw base::FileError{options.subject, "", tr("is a pack, but a replay is of one map")};
        launch.replay = open_replay(options);
        CommandOptions with_map = options;
        if (options.subject.empty())
            with_map.subject = recorded_map(*launch.replay, options.replay);
        launch.files =
            as_recorded(with_map, *launch.replay,
                        session::plugins_for(registry, with_map.level_files().pack).plugins.catalog)
                .level_files();
    } else if (is_pack || options.subject.empty()) {
        if (!options.start.empty())
            throw UsageError{tr("--from needs one map")};
        if (edits && !is_pack && options.link.empty())
            return launch;
        launch.packs = {list_with_warnings(
            packs::read_pack(is_pack ? options.subject : host::adventure_folder()))};
        if (!is_pack)
            add_other_packs(launch);
        if (!edits)
            launch.files.map.clear();
    }
    return launch;
}

std::vector<fs::path> files_read_by(const app::Launch& launch, const level::Catalog& catalog) {
    std::vector<fs::path> files = maps::files_read_for(launch.files, catalog);
    for (const app::ListedPack& listed : launch.packs) {
        const packs::Pack& pack = listed.pack;
        files.insert(files.end(), {pack.place(), pack.file()});
        for (const packs::PackStage& stage : pack.stages)
            std::ranges::copy(maps::files_read_for(pack.files_of(stage, launch.files), catalog),
                              std::back_inserter(files));
    }
    return files;
}

void require_display(const app::Launch& launch) {
    const std::optional<std::string> problem = os::display_problem();
    if (!problem)
        return;
    if (launch.edits)
        throw std::runtime_error{tr("{}, so the editor cannot open its window", *problem)};
    const fs::path map = launch.packs.empty()
                             ? launch.files.map
                             : app::choose_stage(launch, launch.packs.front(), 0).files.map;
    throw std::runtime_error{
        tr("{}, so the game cannot open its window. This works without one: ledgehop sim {}",
           *problem, os::for_shell(map))};
}

int open_window(const CommandOptions& options, const Results& results, bool edits) {
    host::Registry registry = open_registry(options);
    app::Launch launch = plan_launch(options, registry, edits);
    // Skipped plugins are reported in the window, when a stage starts.
    const level::Catalog catalog =
        session::plugins_for(registry, launch.packs.empty() ? launch.files.pack
                                                            : launch.packs.front().pack.place())
            .plugins.catalog;
    if (!options.trace.empty() || !options.record.empty())
        protect_inputs(options, files_read_by(launch, catalog));
    check_trace_filter(options, catalog);
    // A broken tuning file should stop the game here, and not at each stage.
    static_cast<void>(maps::read_tuning(launch.files, catalog));

    app::App game{std::move(launch), std::move(registry), editor::make_opener()};
    require_display(game.data().launch);
    if (!options.trace.empty())
        game.debug().log.emplace(
            trace::Formatter{trace::format_for(options.trace), options.trace_filter},
            trace::LogFile{options.trace, results.stream()});
    desktop::run_in_window(game);
    return game.ui().notices.has_failed() ? failure : success;
}

} // namespace

int play(const CommandOptions& options, const Results& results) {
    return open_window(options, results, false);
}

int edit(const CommandOptions& options, const Results& results) {
    return open_window(options, results, true);
}

} // namespace ledgehop::cli
