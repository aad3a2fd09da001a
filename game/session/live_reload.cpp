#include "session/live_reload.hpp"

#include "base/wording.hpp"
#include "formats/packs/pack.hpp"
#include "formats/text/zipped.hpp"
#include "session/pack_plugins.hpp"

#include <algorithm>
#include <utility>

namespace ledgehop::session {
namespace {

constexpr int ticks_between_polls = 2;

/// Whether the catalog still has every kind and parameter that the map uses.
bool fits(const level::StageMap& stage, const level::Catalog& catalog) {
    return std::ranges::all_of(stage.enemies(), [&](const level::Placement& enemy) {
        const level::KindInfo* kind = base::find_named(catalog.kinds, enemy.kind);
        return kind != nullptr &&
               std::ranges::all_of(enemy.settings, [&](const level::ParamValue& setting) {
                   const level::ParamInfo* param = base::find_named(kind->params, setting.name);
                   return param != nullptr && param->accepts(setting.value);
               });
    });
}

/// Whether a library that was running is still there, but has not loaded.
bool lost_a_library(const level::Catalog& before, const level::Catalog& now) {
    return std::ranges::any_of(before.libraries, [&](const level::LibraryInfo& library) {
        return std::ranges::count(now.libraries, library.path, &level::LibraryInfo::path) == 0 &&
               formats::is_file(library.path);
    });
}

} // namespace

LiveReload::LiveReload(formats::LevelFiles files, const level::Catalog& catalog,
                       const formats::MapLook& look)
    : files_{std::move(files)} {
    watch_files(catalog);
    watch(look.own_files());
}

void LiveReload::watch_files(const level::Catalog& catalog) {
    std::vector<std::filesystem::path> paths = formats::files_read_for(files_, catalog);
    if (formats::is_zip(files_.pack)) {
        paths = files_.tunings;
        paths.push_back(files_.pack);
    } else if (!files_.pack.empty()) {
        const std::filesystem::path folder = files_.pack / formats::pack_plugins_folder;
        paths.push_back(folder);
        std::ranges::copy_if(formats::files_in(folder), std::back_inserter(paths),
                             [](const std::filesystem::path& file) {
                                 return file.extension() == host::module_extension;
                             });
    }
    watch(paths);
}

void LiveReload::watch(const std::vector<std::filesystem::path>& paths) {
    for (const std::filesystem::path& path : paths)
        if (watched_.insert(path).second)
            watches_.emplace_back(path, os::stamp_of(path));
}

LiveReload::News LiveReload::poll(host::Registry& registry, const level::Level& running) {
    if (++ticks_ % ticks_between_polls != 0)
        return {};
    auto [changed, problems] = registry.poll();
    const bool plugins_changed = !changed.empty();
    std::ranges::move(registry.take_warnings(), std::back_inserter(problems));
    for (host::FileWatch& watch : watches_)
        if (watch.poll())
            changed.push_back(watch.file());
    const auto name = [](const std::filesystem::path& path) { return path.filename().string(); };
    News news{base::joined(changed, ", ", name), std::nullopt, std::move(problems)};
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
        formats::LoadedLevel loaded = formats::load_level(files_, plugins.catalog, running.assists);
        watch(loaded.look.own_files());
        news.game.emplace(loaded.level, plugins);
        news.look = std::move(loaded.look);
    } catch (const base::FileError& error) {
        news.problems.emplace_back(error.what());
        // A slip in the map should not hold back a rebuilt plugin.
        if (plugins_changed && fits(running.stage, plugins.catalog))
            news.game.emplace(std::make_shared<const level::Level>(level::Level{
                                  running.stage, running.tuning, plugins.catalog, running.assists}),
                              plugins);
    }
    return news;
}

} // namespace ledgehop::session
