#include "app/stage_records.hpp"

namespace ledgehop::app {
namespace {

std::optional<level::StageMap> map_if_sound(const formats::LevelFiles& files,
                                            const level::Catalog& catalog) {
    try {
        formats::MapFile map = formats::read_map(files, catalog);
        map.problems.throw_if_failed();
        return std::move(map.stage);
    } catch (const base::FileError&) {
        return std::nullopt; // Starting the stage will say what is wrong.
    }
}

} // namespace

std::optional<formats::StageRecord> present_record(const App& app, const ListedPack& pack,
                                                   std::size_t stage,
                                                   const level::Catalog& catalog) {
    if (!app.profile.has_cleared(pack.key_of(stage)))
        return std::nullopt;
    const std::optional<level::StageMap> map =
        map_if_sound(choose_stage(app.launch, pack, stage).files, catalog);
    return app.profile.record_of(map ? pack.key_of(stage, *map) : pack.key_of(stage));
}

void adopt_old_records(App& app) {
    std::map<formats::StageKey, int> maps;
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
