#include "saves/pack_update.hpp"

#include "files/composed.hpp"
#include "saves/migrations.hpp"
#include "saves/stage_progress.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace ledgehop::saves {
namespace {

/// What is known of a file that an earlier version of the pack listed.
struct OldFile {
    std::set<std::uint64_t> maps;
    KnownStage listed; ///< With an empty name if the last version did not list it.
};

using OldFiles = std::map<std::string, OldFile>;
/// For each old file that is still a stage, that stage's name now.
using Renames = std::map<std::string, std::string>;

OldFiles old_files_of(const Progress& progress, const std::string& pack) {
    OldFiles files;
    for (const auto& [key, record] : progress.records)
        if (key.pack == pack) {
            OldFile& file = files[key.file];
            if (key.map)
                file.maps.insert(*key.map);
        }
    if (!progress.stage_lists.contains(pack))
        return files;
    const std::vector<StageProgress> stages_progress = stage_progress_in(progress, pack);
    for (std::size_t index = 0; const KnownStage& stage : progress.stage_lists.at(pack)) {
        OldFile& file = files[stage.file];
        const bool is_open = stages_progress[index++].is_open || file.listed.is_open;
        file.listed = stage;
        file.listed.is_open = is_open;
        if (stage.map)
            file.maps.insert(*stage.map);
    }
    return files;
}

/// Pairs each old file with at most one stage, by the surest evidence first.
class Matcher {
public:
    Matcher(const OldFiles& old, const std::vector<KnownStage>& stages)
        : old_{old}, stages_{stages} {
        for (const auto& [name, file] : old) {
            by_name_.emplace(files::composed(name), name);
            for (const std::uint64_t map : file.maps)
                by_map_.emplace(map, name);
        }
    }

    Renames match() && {
        const auto file_name = [](const std::string& path) {
            return std::filesystem::path{path}.filename();
        };
        pair_by_map([](const std::string& was, const std::string& is) { return was == is; });
        for (const KnownStage& stage : stages_)
            for (const std::string& former : stage.former_files)
                if (!has_followed(stage, former))
                    pair_by_name(former, stage);
        pair_by_map(
            [&](const auto& was, const auto& is) { return file_name(was) == file_name(is); });
        pair_by_map([](const std::string& /*was*/, const std::string& /*is*/) { return true; });
        for (const KnownStage& stage : stages_)
            pair_by_name(stage.file, stage);
        return std::move(renames_);
    }

private:
    /// `formerly` stays in a pack.toml for good, and the old name may be another stage's by now.
    [[nodiscard]] bool has_followed(const KnownStage& stage, const std::string& former) const {
        const auto found = old_.find(stage.file);
        return found != old_.end() &&
               std::ranges::count(found->second.listed.former_files, former) > 0;
    }

    void pair(const std::string& old_name, const KnownStage& stage) {
        if (!renames_.contains(old_name) && paired_.insert(stage.file).second)
            renames_[old_name] = stage.file;
    }

    void pair_by_name(const std::string& name, const KnownStage& stage) {
        if (const auto found = by_name_.find(files::composed(name)); found != by_name_.end())
            pair(found->second, stage);
    }

    template <class Test>
    void pair_by_map(Test names_fit) {
        for (const KnownStage& stage : stages_) {
            if (!stage.map)
                continue;
            for (auto [each, end] = by_map_.equal_range(*stage.map); each != end; ++each)
                if (names_fit(each->second, stage.file))
                    pair(each->second, stage);
        }
    }

    const OldFiles& old_;
    const std::vector<KnownStage>& stages_;
    std::map<std::string, std::string> by_name_;
    std::multimap<std::uint64_t, std::string> by_map_;
    Renames renames_;
    std::set<std::string> paired_;
};

std::vector<MovedRecord> move_records(StageRecords& records, const std::string& pack,
                                      const Renames& renames) {
    std::set<std::string> taken;
    for (const auto& rename : renames)
        taken.insert(rename.second);
    std::vector<MovedRecord> moved;
    for (const auto& [key, record] : std::exchange(records, {})) {
        StageKey now = key;
        if (key.pack == pack && renames.contains(key.file))
            now.file = renames.at(key.file);
        else if (key.pack == pack && taken.contains(key.file))
            now.file += " (removed)"; // If the stage comes back, its fingerprint finds the record.
        records[now].merge(record);
        if (now != key)
            moved.emplace_back(key, now);
    }
    return moved;
}

} // namespace

std::vector<MovedRecord> update_stage_list(Progress& progress, const std::string& key,
                                           const packs::Pack& pack, const Fingerprints& maps) {
    const OldFiles old = old_files_of(progress, key);
    std::vector<KnownStage> stages;
    stages.reserve(pack.stages.size());
    for (const packs::PackStage& stage : pack.stages) {
        stages.push_back({stage.file,
                          stages.size() < maps.size() ? maps[stages.size()] : std::nullopt,
                          stage.former_files, stage.prizes_needed, false, stage.is_hidden});
        for (const auto& [name, opened] : stage.exits)
            stages.back().exits[name] = pack.stages[opened].file;
    }
    const Renames renames = Matcher{old, stages}.match();
    std::vector<MovedRecord> moved = move_records(progress.records, key, renames);

    std::map<std::string, KnownStage> before;
    for (const auto& [old_name, name] : renames)
        before[name] = old.at(old_name).listed;
    for (std::size_t index = 0; KnownStage & stage : stages) {
        stage.is_open = before[stage.file].is_open;
        if (!stage.map)
            stage.map = before[stage.file].map;
        const packs::PackStage& listed = pack.stages[index++];
        if (const auto found = progress.records.find({key, stage.file, stage.map});
            found != progress.records.end())
            award_medal(found->second, listed);
        if (!progress.stage_lists.contains(key))
            award_medals_for_old_times(progress.records, key, listed);
    }
    progress.stage_lists[key] = std::move(stages);
    return moved;
}

} // namespace ledgehop::saves
