#include "saves/migrations.hpp"

#include "base/utf8.hpp"
#include "files/zipped.hpp"
#include "saves/stage_progress.hpp"

#include <boost/algorithm/string/finder.hpp>
#include <boost/algorithm/string/iter_find.hpp>

namespace ledgehop::saves {

std::optional<maps::LevelFiles>
tuning_of_old_recording(maps::LevelFiles files, const RecordingInfo& info,
                        const std::function<bool(const maps::LevelFiles&)>& fits) {
    files.pack_tunings.clear();
    if (fits(files))
        return files;
    if (!files.tunings.empty() || !info.tuning_lines.empty())
        return std::nullopt;

    std::vector<std::string> names;
    boost::iter_split(names, info.tuning.file, boost::first_finder(" and "));
    // The recording may have been made in another folder.
    for (const std::filesystem::path file : names)
        files.pack_tunings.push_back(
            files::is_file(file) ? file : files.map.parent_path() / file.filename());
    return fits(files) ? std::optional{files} : std::nullopt;
}

StageKey key_in_version_1(const StageKey& stage) {
    return {base::valid_utf8(stage.pack), stage.file};
}

void give_old_records_maps(StageRecords& records, const std::map<StageKey, int>& coins) {
    for (const auto& [stage, on_map] : coins) {
        if (const auto old = records.extract(key_in_version_1(stage))) {
            const StageRecord& record = old.mapped();
            records[stage].merge(
                {record.best_ticks, record.assisted_ticks, std::min(record.coins, on_map), on_map});
        }
    }
}

void award_medals_for_old_times(StageRecords& records, const std::string& pack,
                                const packs::PackStage& stage) {
    for (const auto& version : records_of(records, pack, stage.file))
        award_medal(records[version.first], stage);
}

} // namespace ledgehop::saves
