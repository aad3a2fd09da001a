#include "check/random_stage.hpp"
#include "host/worker/batch.hpp"
#include "host/worker/runner.hpp"
#include "host/worker/wire.hpp"
#include "maps/maps.hpp"
#include "saves/replay.hpp"
#include "support/games.hpp"
#include "support/places.hpp"
#include "trace/log_observer.hpp"

#include <gtest/gtest.h>

namespace ledgehop::test {
namespace {

struct BothBuilds {
    BothBuilds(const std::string& native_place, const std::string& module_place)
        : native{registry_with({native_place}, host::Isolation::in_process)},
          modules{registry_with({module_place}, host::Isolation::in_process)} {}

    host::Registry native;
    host::Registry modules;
};

BothBuilds both_bundled() {
    return {"", fs::path{module_fixture("bundled/walker")}.parent_path()};
}

/// What the log leaves out: sounds, words, tiles and the like.
struct WorldObserver {
    void operator()(const level::Level& /*level*/, const sim::World& world,
                    const sim::TickReport& report, std::string& out) const {
        for (const sim::Sound& sound : report.sounds)
            out += report.read(sound.name);
        out += fmt::format("{} {} {} {} {}\n", world.presentation.line.value,
                           world.presentation.players[0].action.label,
                           static_cast<int>(world.presentation.players[0].pose.value),
                           world.state.signals, world.state.tiles.size());
    }

    template <class Archive>
    void serialize(Archive& /*archive*/) {}
};

std::string log_of_run(const host::Game& game, const sim::InputTrack& keys) {
    std::string log;
    const auto keep = [&](std::string_view text) { log += text; };
    const std::array<host::Observer, 2> taps{
        {{trace::log_observer({}), keep}, {WorldObserver{}, keep}}};
    for (const sim::Fault& fault : host::run_batch(game, keys, keys.length(), taps).faults)
        log += fault.message();
    return log;
}

/// What is shown after every tenth tick.
std::string pictures_of_run(const host::Game& game, const sim::InputTrack& keys) {
    std::string shown;
    host::Runner runner{game};
    for (int tick = 1; tick <= keys.length(); ++tick) {
        runner.advance(std::array{keys.at(tick)});
        if (tick % 10 != 0)
            continue;
        const sim::Picture picture = runner.draw({.view = game.level->stage.bounds()});
        for (const auto* drawings : {&runner.world().presentation.drawings, &picture.drawings})
            for (const sim::Drawing& each : *drawings)
                shown +=
                    fmt::format("{} {} {} {} {} {} {} {}\n", each.frame, each.from.x, each.from.y,
                                each.to.x, each.to.y, each.size, each.turns, each.color);
        shown +=
            fmt::format("{} {} {} {} {}\n", picture.text, picture.darkness, picture.faults.size(),
                        picture.tints.size(), runner.world().presentation.tints.size());
    }
    return shown;
}

/// Returns the log.
std::string expect_same_run(const BothBuilds& builds, const level::StageMap& stage,
                            const sim::InputTrack& keys) {
    const level::Assists assists{.endless_lives = true};
    const host::Game native = game_from(stage, builds.native.plugins(), assists);
    const host::Game modules = game_from(stage, builds.modules.plugins(), assists);
    std::string log = log_of_run(native, keys);
    EXPECT_TRUE(log == log_of_run(modules, keys));
    EXPECT_TRUE(pictures_of_run(native, keys) == pictures_of_run(modules, keys));
    return log;
}

TEST(Module, LONG_EveryBundledKindDeclaresTheSameAndBringsItsArtAndSound) {
    const BothBuilds builds = both_bundled();
    const level::Catalog& native = builds.native.plugins().catalog;
    const level::Catalog& modules = builds.modules.plugins().catalog;
    const auto assets_of = [](const level::LibraryInfo& library) {
        std::map<std::string, std::string> assets;
        for (const level::Asset& asset : library.assets)
            assets[asset.name] = asset.bytes;
        return assets;
    };
    ASSERT_EQ(base::names_of(modules.kinds), base::names_of(native.kinds));
    for (const level::KindInfo& kind : native.kinds) {
        SCOPED_TRACE(kind.name);
        const level::KindInfo& other = modules.at(kind.name);
        EXPECT_TRUE(modules.libraries[other.library].path.ends_with(".wasm"));
        EXPECT_EQ(std::tie(other.summary, other.body, other.traits, other.hooks, other.sprite.sheet,
                           other.sprite.layer),
                  std::tie(kind.summary, kind.body, kind.traits, kind.hooks, kind.sprite.sheet,
                           kind.sprite.layer));
        EXPECT_EQ(base::names_of(other.params), base::names_of(kind.params));
        EXPECT_EQ(base::names_of(other.sprite.animations), base::names_of(kind.sprite.animations));
        EXPECT_TRUE(assets_of(modules.libraries[other.library]) ==
                    assets_of(native.libraries[kind.library]));
    }
}

TEST(Module, LONG_EveryBundledKindGivesTheSameLog) {
    const BothBuilds builds = both_bundled();
    const level::Catalog& catalog = builds.native.plugins().catalog;
    std::vector<level::Placement> everyone;
    everyone.reserve(catalog.kinds.size());
    for (const level::KindInfo& kind : catalog.kinds)
        everyone.push_back({{}, kind.name, {}, {}});
    std::string logs;
    for (std::uint32_t seed = 1; seed <= 3; ++seed)
        logs += expect_same_run(builds, check::random_stage(seed, everyone),
                                check::random_inputs(seed, 400));
    for (const level::KindInfo& kind : catalog.kinds)
        EXPECT_NE(logs.find("\"kind\":\"" + kind.name + "\""), std::string::npos) << kind.name;
}

TEST(Module, LONG_TheExampleMapsAndTheBossFightGiveTheSameLog) {
    const BothBuilds builds = both_bundled();
    const auto stage_of = [&](const fs::path& map) {
        return maps::read_map({map, {}, {}}, builds.native.plugins().catalog).stage;
    };
    sim::InputTrack keys;
    for (int stride = 0; stride < 8; ++stride) {
        keys.append(Input{.right = true, .up = true}, 20);
        keys.append(Input{.right = true, .action = true}, 12);
        keys.append(right_jump, 18);
    }
    for (const fs::directory_entry& entry : fs::directory_iterator{source_file("maps/examples")})
        if (entry.path().extension() == ".txt") {
            SCOPED_TRACE(entry.path());
            expect_same_run(builds, stage_of(entry.path()), keys);
        }
    EXPECT_NE(
        expect_same_run(builds, stage_of(source_file("maps/campaign/3-4.txt")),
                        saves::read_replay(source_file("maps/campaign/replays/3-4.replay")).inputs)
            .find("phase 3"),
        std::string::npos);
}

TEST(Module, TheCallsThatNoBundledKindMakesAgreeToo) {
    for (const char* name : {"devices", "raft", "examiner", "puppets"}) {
        const BothBuilds builds{fixture(name), module_fixture(name)};
        for (const level::KindInfo& kind :
             builds.native.loaded_plugins().front().description->kinds) {
            SCOPED_TRACE(kind.name);
            const std::vector<level::Placement> three(3, {{}, kind.name, {}, {}});
            expect_same_run(builds, check::random_stage(1, three), check::random_inputs(1, 30));
        }
    }
}

TEST(Module, SeesTwoPlayersAsNativeCodeDoes) {
    const BothBuilds builds{fixture("pairs"), module_fixture("pairs")};
    sim::InputTrack keys;
    keys.append({right, jump}, 40);
    const std::string map = "usher throw_at=9,player,twin until=20,0,usher owner=2\n1,1,1,1,1";
    EXPECT_THAT(expect_same_run(builds, game_from(map, builds.native.plugins()).level->stage, keys),
                testing::HasSubstr(R"("jumping":2)"));
}

TEST(Module, APoolThatDoesNotFitItsRoomIsRunInParts) {
    const BothBuilds builds = both_bundled();
    const std::string map = "player" + repeated(",0,shell", 500) + "\n1" + repeated(",1,1", 500);
    expect_same_run(builds, game_from(map, builds.native.plugins()).level->stage,
                    check::random_inputs(1, 20));
}

TEST(Module, LongAnswersShareMemoryWithNeitherTheHeapNorEachOther) {
    const BothBuilds builds{fixture("greedy"), module_fixture("greedy")};
    const std::string map = "player" + repeated(",greedy", 340) + "\n1" + repeated(",1", 340);
    expect_same_run(builds, game_from(map, builds.native.plugins()).level->stage,
                    check::random_inputs(1, 2));
}

} // namespace
} // namespace ledgehop::test
