#include "adventure/adventure.hpp"
#include "host/folders.hpp"
#include "maps/vocabulary.hpp"
#include "support/process.hpp"

#include <set>

namespace ledgehop::test {
namespace {

TEST(Adventure, CheckFindsNothingWrong) {
    const Scratch home;
    const Ended checked = run_game(home, {"check", adventure().folder});
    EXPECT_EQ(checked.status, 0);
    EXPECT_EQ(checked.err, "");
}

TEST(Adventure, EachWorldHasSixLooksAStageThatGemsOpenAndABossOfItsOwn) {
    ASSERT_EQ(adventure().stages.size(), world_count * stages_a_world);
    std::set<std::string> bosses;
    for (std::size_t world = 0; world < world_count; ++world) {
        const auto stages =
            std::span{adventure().stages}.subspan(world * stages_a_world, stages_a_world);
        std::set<std::pair<maps::Light, maps::Weather>> moods;
        for (const packs::PackStage& stage : stages)
            moods.emplace(stage.mood.light, stage.mood.weather);
        EXPECT_EQ(moods.size(), stages_a_world);
        EXPECT_EQ(std::ranges::count_if(stages, &packs::PackStage::is_optional), 1);
        const std::size_t gems_before = 3 * (world * (stages_a_world - 1) + 4);
        EXPECT_LE(stages[4].prizes_needed, gems_before) << "with no optional stage or later boss";

        const host::Game last = game_of(stages.back());
        EXPECT_EQ(last.level->stage.count(level::tiles::goals), 0U);
        for (const level::Placement& body : last.level->stage.enemies())
            if (last.level->catalog.at(body.kind).is(LH_CLEARS_STAGE))
                bosses.insert(body.kind);
    }
    EXPECT_EQ(bosses.size(), world_count);
}

TEST(Adventure, EveryKindOfItsVersionButTheBossesIsInTwoStages) {
    std::map<std::string, std::set<std::string>> uses;
    for (const packs::PackStage& stage : adventure().stages) {
        const host::Game game = game_of(stage);
        for (const level::Placement& body : game.level->stage.enemies())
            uses[body.kind].insert(stage.file);
    }
    // The others of a library are what its first kind spawns, apart from these two.
    std::vector<std::string> kinds{"hook", "lock"};
    for (const fs::directory_entry& library : fs::directory_iterator{host::game_plugin_folder()})
        if (const std::string name = library.path().stem().string();
            maps::version_of_bundled_kind(name) <= 2)
            kinds.push_back(name);
    for (const std::string& kind : kinds)
        EXPECT_GE(uses[kind].size(), test_plugins().catalog.at(kind).is(LH_CLEARS_STAGE) ? 1U : 2U)
            << kind;
}

TEST(Adventure, ItsRoutesTakeTwentyFiveMinutes) {
    int ticks = 0;
    for (const packs::PackStage& stage : adventure().stages)
        ticks += saves::read_replay(adventure().replay_of(stage)).inputs.length();
    EXPECT_GE(ticks, 25 * 60 * sim::ticks_per_second);
}

TEST(Adventure, GetsTheBundledKindsWhateverTheUserHasInstalled) {
    const Scratch home;
    const std::string source = home.write("walker.cpp", R"(
        #include <ledgehop/enemy.hpp>
        struct Walker {
            static constexpr ledgehop::Kind kind{.name = "walker"};
            void update(ledgehop::Body&, ledgehop::Tick& tick) { tick.hurt_player(); }
        };
        LEDGEHOP_EXPORT(Walker))");
    const auto status_in = [&](const packs::Pack& pack) {
        const packs::PackStage& first = pack.stages.front();
        return run_game(home, {"sim", pack.folder / first.file, "--replay", pack.replay_of(first),
                               "--plugins", source})
            .status;
    };
    EXPECT_EQ(status_in(adventure()), 0);
    EXPECT_EQ(status_in(packs::read_pack(source_file("maps/campaign"))), 1);
}

} // namespace
} // namespace ledgehop::test
