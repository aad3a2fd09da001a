#include "app/launch.hpp"

#include "saves/recording.hpp"

namespace ledgehop::app {

saves::StageKey ListedPack::key_of(std::size_t stage, const level::StageMap& map) const {
    return {id, pack.stages.at(stage).file, saves::fingerprint_of(map)};
}

StageChoice choose_stage(const Launch& launch, const ListedPack& pack, std::size_t index) {
    const packs::PackStage& stage = pack.pack.stages.at(index);
    return {pack.pack.files_of(stage, launch.files), stage.title, &pack, index};
}

StageChoice choose_map(const Launch& launch, const level::Catalog& catalog) {
    return {launch.files, packs::title_of_map(launch.files, catalog)};
}

} // namespace ledgehop::app
