#include "app/game_data.hpp"

#include "base/messages.hpp"
#include "saves/recording.hpp"
#include "session/pack_plugins.hpp"

namespace ledgehop::app {
namespace {

std::optional<level::StageMap> try_read_map(const maps::LevelFiles& files,
                                            const level::Catalog& catalog) {
    try {
        maps::MapFile map = maps::read_map(files, catalog);
        map.problems.throw_if_failed();
        return std::move(map.stage);
    } catch (const base::FileError&) {
        return std::nullopt; // Starting the stage will say what is wrong.
    }
}

/// 2.0.0 saved progress under a pack's file name alone. An installed pack has the first claim to
/// that, before a download of the same name.
void register_installed_namesake(const packs::Pack& pack, saves::Profile& profile) {
    const std::filesystem::path folder = profile.data_folder() / "packs";
    for (const std::string& name : {pack.name(), pack.name() + ".zip"}) {
        try {
            const packs::Pack installed = packs::read_pack(folder / name);
            static_cast<void>(profile.keys_of({&installed}));
        } catch (const base::FileError&) {
            // No pack of that name is installed.
        }
    }
}

/// Gives each pack but the game's own the key that its progress is saved under.
Launch with_progress_keys(Launch launch, saves::Profile& profile) {
    std::vector<const packs::Pack*> packs;
    for (const ListedPack& listed : launch.packs)
        if (listed.id.empty())
            packs.push_back(&listed.pack);
    if (launch.packs.size() == 1 && packs.size() == 1 && !profile.data_folder().empty())
        register_installed_namesake(*packs.front(), profile);
    const std::vector<std::string> keys = profile.keys_of(packs);
    for (auto key = keys.begin(); ListedPack & listed : launch.packs)
        if (listed.id.empty())
            listed.id = *key++;
    return launch;
}

} // namespace

GameData::GameData(Launch launched, host::Registry plugins)
    : profile{launched.config_folder, launched.data_folder},
      launch{with_progress_keys(std::move(launched), profile)}, registry{std::move(plugins)} {}

level::Catalog GameData::catalog_for(const ListedPack& pack) const {
    try {
        return session::plugins_for(registry, pack.pack.place()).plugins.catalog;
    } catch (const base::FileError&) {
        return registry.plugins().catalog;
    }
}

host::Plugins GameData::plugins_for(const std::filesystem::path& pack, ui::Notices& notices) const {
    session::PackPlugins found = session::plugins_for(registry, pack);
    for (const base::Problem& problem : found.skipped)
        notices.warn(tr("skipped a plugin: {}", problem.message));
    return std::move(found.plugins);
}

level::Assists GameData::assists(level::Assists own) const {
    level::Assists all = profile.settings.assists();
    all.endless_lives = all.endless_lives || own.endless_lives || launch.watch;
    return all;
}

std::vector<saves::StageProgress> GameData::stage_progress_in(const ListedPack& pack,
                                                              const level::Catalog& catalog) {
    // Reading every map takes a while, and with no records there is nothing to match them to.
    saves::Fingerprints maps(profile.has_records_in(pack.id) ? pack.pack.stages.size() : 0);
    for (std::size_t stage = 0; stage < maps.size(); ++stage)
        if (const auto map = try_read_map(choose_stage(launch, pack, stage).files, catalog))
            maps[stage] = saves::fingerprint_of(*map);
    return profile.stage_progress_in(pack.id, pack.pack, maps);
}

void GameData::reload_packs(ui::Notices& notices) {
    const std::vector<std::string> problems = launch.list_installed_packs();
    for (const std::string& problem : problems)
        if (std::ranges::count(launch.problems, problem) == 0)
            notices.warn(problem);
    launch.problems = problems;
    last_map_visit.reset();
    launch = with_progress_keys(std::move(launch), profile);
}

const ListedPack* GameData::listed_at(const std::filesystem::path& place) const {
    const auto found = std::ranges::find_if(
        launch.packs, [&](const ListedPack& listed) { return listed.is_at(place); });
    return found != launch.packs.end() ? &*found : nullptr;
}

void GameData::adopt_old_records() {
    std::map<saves::StageKey, int> maps;
    for (const ListedPack& listed : launch.packs)
        for (std::size_t stage = 0; stage < listed.pack.stages.size(); ++stage)
            if (profile.has_old_record(listed.key_of(stage)))
                if (const auto map = try_read_map(
                        listed.pack.files_of(listed.pack.stages[stage], {}), catalog_for(listed)))
                    maps[listed.key_of(stage, *map)] = map->coin_count();
    profile.adopt_old_records(maps);
}

} // namespace ledgehop::app
