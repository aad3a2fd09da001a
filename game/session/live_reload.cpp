#include "session/live_reload.hpp"

#include "base/wording.hpp"
#include "files/zipped.hpp"
#include "packs/pack.hpp"
#include "session/pack_plugins.hpp"

#include <algorithm>
#include <utility>

namespace ledgehop::session {
namespace {

constexpr int ticks_between_polls = 2;

/// The running stage with new plugins, unless they lack a kind or a parameter that the stage uses.
std::optional<host::Game> with_stage_of(const level::Level& running, level::Tuning tuning,
                                        const host::Plugins& plugins) {
    if (!std::ranges::all_of(running.stage.enemies(), [&](const level::Placement& enemy) {
            return level::fits(enemy, plugins.catalog);
        }))
        return std::nullopt;
    return host::Game{std::make_shared<const level::Level>(level::Level{
                          running.stage, std::move(tuning), plugins.catalog, running.assists}),
                      plugins};
}

/// Whether a library that was running is still there, but has not loaded.
bool lost_a_library(const level::Catalog& before, const level::Catalog& now) {
    return std::ranges::any_of(before.libraries, [&](const level::LibraryInfo& library) {
        return std::ranges::count(now.libraries, library.path, &level::LibraryInfo::path) == 0 &&
               files::is_file(library.path);
    });
}

} // namespace

LiveReload::LiveReload(maps::LevelFiles files, const level::Catalog& catalog,
                       const maps::MapLook& look, Map map)
    : files_{std::move(files)}, map_{map} {
    watch_files(catalog);
    watch(look.own_files());
}

void LiveReload::watch_files(const level::Catalog& catalog) {
    std::vector<std::filesystem::path> paths = maps::files_read_for(files_, catalog);
    if (files::is_zip(files_.pack)) {
        paths = files_.all_tunings();
        paths.push_back(files_.pack);
    } else if (!files_.pack.empty()) {
        const std::filesystem::path folder = files_.pack / packs::pack_plugins_folder;
        paths.push_back(folder);
        std::ranges::copy_if(files::files_in(folder), std::back_inserter(paths),
                             [](const std::filesystem::path& file) {
                                 return file.extension() == host::module_extension;
                             });
    }
    watch(paths);
}

void LiveReload::watch(const std::vector<std::filesystem::path>& paths) {
    for (const std::filesystem::path& path : paths)
        watch_.add(path);
}

LiveReload::ReloadResult LiveReload::poll(host::Registry& registry, const level::Level& running) {
    if (++ticks_ % ticks_between_polls != 0)
        return {};
    // One worker to inspect a new library, and one to continue the stage.
    if (registry.plugins().isolation == host::Isolation::guarded)
        worker_pool_.top_up_to(2);
    auto [changed, problems] = registry.poll();
    const bool plugins_changed = !changed.empty();
    std::ranges::move(registry.take_warnings(), std::back_inserter(problems));
    std::ranges::move(watch_.poll(), std::back_inserter(changed));
    const auto name = [](const std::filesystem::path& path) { return path.filename().string(); };
    ReloadResult news{base::joined(changed, ", ", name), std::nullopt, std::move(problems)};
    if (changed.empty())
        return news;

    host::Plugins plugins = registry.plugins();
    try {
        PackPlugins found = plugins_for(registry, files_.pack);
        plugins = std::move(found.plugins);
        for (const base::Problem& problem : found.skipped)
            news.problems.push_back(problem.message);
        if (!found.skipped.empty() && lost_a_library(running.catalog, plugins.catalog))
            return news;
        watch_files(plugins.catalog);
        if (map_ == Map::unsaved) {
            news.game = with_stage_of(running, maps::read_tuning(files_, plugins.catalog), plugins);
            return news;
        }
        maps::LoadedLevel loaded = maps::load_level(files_, plugins.catalog, running.assists);
        watch(loaded.look.own_files());
        news.game.emplace(loaded.level, plugins);
        news.look = std::move(loaded.look);
    } catch (const base::FileError& error) {
        news.problems.emplace_back(error.what());
        // A mistake in the map should not hold back a rebuilt plugin.
        if (plugins_changed)
            news.game = with_stage_of(running, running.tuning, plugins);
    }
    return news;
}

} // namespace ledgehop::session
