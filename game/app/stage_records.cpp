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

/// Of the stage's map as it is now.
std::optional<formats::StageRecord> present_record(const App& app, const ListedPack& pack,
                                                   std::size_t stage,
                                                   const level::Catalog& catalog) {
    if (!app.profile.has_cleared(pack.key_of(stage)))
        return std::nullopt;
    const std::optional<level::StageMap> map =
        map_if_sound(choose_stage(app.launch, pack, stage).files, catalog);
    return app.profile.record_of(map ? pack.key_of(stage, *map) : pack.key_of(stage));
}

} // namespace

std::vector<Standing> standings_in(const App& app, const ListedPack& pack,
                                   const level::Catalog& catalog) {
    const std::vector<formats::PackStage>& stages = pack.pack.stages;
    std::vector<Standing> all(stages.size());
    bool is_way_clear = true;
    for (std::size_t index = 0; index < all.size(); ++index) {
        Standing& standing = all[index];
        standing.is_cleared = app.profile.has_cleared(pack.key_of(index));
        standing.is_reached = is_way_clear || standing.is_cleared;
        standing.record = present_record(app, pack, index, catalog);
        if (!stages[index].is_optional())
            is_way_clear = standing.is_cleared;
    }
    const int prizes = prizes_in(all);
    for (std::size_t index = 0; index < all.size(); ++index)
        all[index].is_open = all[index].is_cleared ||
                             (all[index].is_reached && prizes >= stages[index].prizes_needed);
    return all;
}

int prizes_in(const std::vector<Standing>& standings) {
    int count = 0;
    for (const Standing& standing : standings)
        count += standing.record ? standing.record->prize_count() : 0;
    return count;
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
