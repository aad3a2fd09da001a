#include "saves/progress_merge.hpp"

#include "saves/pack_keys.hpp"

#include <algorithm>

namespace ledgehop::saves {

void merge_progress(Progress& own, const Progress& other) {
    std::map<std::string, std::string> own_keys;
    for (KnownPack pack : other.packs) {
        pack.path.clear(); // The path is another computer's.
        own_keys.try_emplace(pack.key, register_pack(own, pack));
    }
    const auto own_key = [&](const std::string& key) {
        return own_keys.try_emplace(key, key).first->second;
    };

    for (const auto& [stage, record] : other.records)
        own.records[{own_key(stage.pack), stage.file, stage.map}].merge(record);
    for (const auto& [key, stages] : other.stage_lists) {
        std::set<std::string> open;
        for (const KnownStage& stage : stages)
            if (stage.is_open)
                open.insert(stage.file);
        for (KnownStage& stage : own.stage_lists.try_emplace(own_key(key), stages).first->second)
            stage.is_open = stage.is_open || open.contains(stage.file);
    }
    for (const auto& [item, purchase] : other.purchases)
        own.purchases.try_emplace(item, Purchase{own_key(purchase.pack), purchase.coins});
    for (const auto& [key, cutscene] : other.seen_cutscenes)
        own.seen_cutscenes.emplace(own_key(key), cutscene);
}

} // namespace ledgehop::saves
