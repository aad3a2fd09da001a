#include "app/watcher.hpp"

#include "sim/wording.hpp"

#include <algorithm>
#include <utility>

namespace ledgehop::app {
namespace {

constexpr int ticks_between_polls = 2;

/// Whether the catalog still has every kind and parameter that the map uses.
bool fits(const sim::Stage& stage, const sim::Catalog& catalog) {
    return std::ranges::all_of(stage.enemies(), [&](const sim::Placement& enemy) {
        const sim::KindInfo* kind = sim::find_named(catalog.kinds, enemy.kind);
        return kind != nullptr &&
               std::ranges::all_of(enemy.settings, [&](const sim::Setting& setting) {
                   const sim::ParamInfo* param = sim::find_named(kind->params, setting.name);
                   return param != nullptr && param->accepts(setting.value);
               });
    });
}

} // namespace

Watcher::Watcher(formats::LevelFiles files, const sim::Catalog& catalog)
    : files_{std::move(files)} {
    watch_files(catalog);
}

void Watcher::watch_files(const sim::Catalog& catalog) {
    for (const std::filesystem::path& path : formats::files_read_for(files_, catalog))
        if (std::ranges::count(watches_, path, &host::FileWatch::file) == 0)
            watches_.emplace_back(path, host::stamp_of(path));
}

std::optional<Watcher::Change> Watcher::poll(App& app, const sim::Level& running) {
    if (++ticks_ % ticks_between_polls != 0)
        return std::nullopt;
    host::Shelf::News news = app.shelf.poll();
    const bool plugins_changed = !news.loaded.empty();
    for (host::FileWatch& watch : watches_)
        if (watch.poll())
            news.loaded.push_back(watch.file());
    if (!news.loaded.empty())
        app.notices.dismiss_problems();
    for (const std::string& error : news.errors)
        app.warn(error);
    if (news.loaded.empty())
        return std::nullopt;

    watch_files(app.shelf.plugins().catalog);
    std::shared_ptr<const sim::Level> level = load(app, running, plugins_changed);
    if (!level)
        return std::nullopt;
    const auto name = [](const std::filesystem::path& path) { return path.filename().string(); };
    return Change{{std::move(level), app.shelf.plugins()}, sim::joined(news.loaded, ", ", name)};
}

std::shared_ptr<const sim::Level> Watcher::load(App& app, const sim::Level& running,
                                                bool plugins_changed) const {
    const sim::Catalog& catalog = app.shelf.plugins().catalog;
    try {
        return formats::load_level(files_, catalog, running.assists).level;
    } catch (const formats::FileError& error) {
        app.warn(error.what());
    }
    // A slip in the map should not hold back a rebuilt plugin.
    if (!plugins_changed || !fits(running.stage, catalog))
        return nullptr;
    return std::make_shared<const sim::Level>(
        sim::Level{running.stage, running.tuning, catalog, running.assists});
}

} // namespace ledgehop::app
