#pragma once

#include "packs/pack.hpp"
#include "saves/replay.hpp"
#include "support/games.hpp"
#include "support/places.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {

inline constexpr std::size_t stages_a_world = 6;
inline constexpr std::size_t world_count = 5;

inline const packs::Pack& adventure() {
    static const packs::Pack pack = packs::read_pack(source_file("maps/adventure"));
    return pack;
}

inline host::Game game_of(const packs::PackStage& stage) {
    const host::Plugins& plugins = test_plugins();
    return {maps::load_level(adventure().files_of(stage, {}), plugins.catalog).level, plugins};
}

/// Of the route that takes every gem.
inline fs::path tour_of(const packs::PackStage& stage) {
    return adventure().replay_of(stage).replace_extension().concat("-all.replay");
}

class AdventureStage : public testing::TestWithParam<std::size_t> {
protected:
    Scratch home;
    const packs::PackStage& stage = adventure().stages.at(GetParam());
    std::string map = adventure().folder / stage.file;
};

} // namespace ledgehop::test
