#pragma once

#include "formats/packs/pack.hpp"
#include "formats/replay/replay.hpp"
#include "support/games.hpp"
#include "support/places.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {

inline constexpr std::size_t stages_a_world = 6;
inline constexpr std::size_t world_count = 5;

inline const formats::Pack& adventure() {
    static const formats::Pack pack = formats::read_pack(source_file("maps/adventure"));
    return pack;
}

inline host::Game game_of(const formats::PackStage& stage) {
    const host::Plugins& plugins = test_plugins();
    return {formats::load_level(adventure().files_of(stage, {}), plugins.catalog).level, plugins};
}

/// Of the route that takes every gem.
inline fs::path tour_of(const formats::PackStage& stage) {
    return adventure().replay_of(stage).replace_extension().concat("-all.replay");
}

class AdventureStage : public testing::TestWithParam<std::size_t> {
protected:
    Scratch home;
    const formats::PackStage& stage = adventure().stages.at(GetParam());
    std::string map = adventure().folder / stage.file;
};

} // namespace ledgehop::test
