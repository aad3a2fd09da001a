#include "app/stage_records.hpp"

#include "saves/recording.hpp"

namespace ledgehop::app {
namespace {

std::optional<level::StageMap> map_if_sound(const maps::LevelFiles& files,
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

} // namespace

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

std::vector<saves::StageProgress> stage_progress_in(App& app, const ListedPack& pack,
                                                    const level::Catalog& catalog) {
    // Reading every map takes a while, and with no records there is nothing to match them to.
    saves::Fingerprints maps(app.profile.has_records_in(pack.id) ? pack.pack.stages.size() : 0);
    for (std::size_t stage = 0; stage < maps.size(); ++stage)
        if (const auto map = map_if_sound(choose_stage(app.launch, pack, stage).files, catalog))
            maps[stage] = saves::fingerprint_of(*map);
    return app.profile.stage_progress_in(pack.id, pack.pack, maps);
}

void adopt_old_records(App& app) {
    std::map<saves::StageKey, int> maps;
    for (const ListedPack& listed : app.launch.packs)
        for (std::size_t stage = 0; stage < listed.pack.stages.size(); ++stage)
            if (app.profile.has_old_record(listed.key_of(stage)))
                if (const auto map =
                        map_if_sound(listed.pack.files_of(listed.pack.stages[stage], {}),
                                     app.catalog_for(listed)))
                    maps[listed.key_of(stage, *map)] = map->coin_count();
    app.profile.adopt_old_records(maps);
}

} // namespace ledgehop::app
