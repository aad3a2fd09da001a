#pragma once

#include "packs/pack.hpp"
#include "saves/replay.hpp"
#include "support/games.hpp"
#include "support/places.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {

inline constexpr std::array worlds{"meadow", "marsh", "cave", "peak", "tower"};
inline constexpr std::size_t adventure_stage_count = 37;

inline const packs::Pack& adventure() {
    static const packs::Pack pack = packs::read_pack(source_file("maps/adventure"));
    return pack;
}

/// The stage whose file is NAME.txt, or was.
inline const packs::PackStage& adventure_stage(std::string_view name) {
    const std::string file = std::string{name} + ".txt";
    for (const packs::PackStage& stage : adventure().stages)
        if (stage.file == file || std::ranges::count(stage.former_files, file) > 0)
            return stage;
    throw std::runtime_error{"the adventure has no " + file};
}

inline std::vector<packs::PackStage> stages_of_world(const std::string& world) {
    std::vector<packs::PackStage> stages;
    std::ranges::copy_if(
        adventure().stages, std::back_inserter(stages),
        [&](const packs::PackStage& stage) { return stage.file.starts_with(world); });
    return stages;
}

inline host::Game game_of(const packs::PackStage& stage) {
    const host::Plugins& plugins = test_plugins();
    return {maps::load_level(adventure().files_of(stage, {}), plugins.catalog).level, plugins};
}

/// A stage's route that takes "all" the gems, or its "secret" exit.
inline fs::path route_of(const packs::PackStage& stage, const std::string& which) {
    return adventure().replay_of(stage).replace_extension().concat("-" + which + ".replay");
}

class AdventureStage : public testing::TestWithParam<std::size_t> {
protected:
    Scratch home;
    const packs::PackStage& stage = adventure().stages.at(GetParam());
    std::string map = adventure().folder / stage.file;
};

} // namespace ledgehop::test
