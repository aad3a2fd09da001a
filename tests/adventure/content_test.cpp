#include "adventure/adventure.hpp"
#include "base/named.hpp"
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

TEST(Adventure, EachWorldHasAStageThatGemsOpenAHiddenStageAndABossOfItsOwn) {
    ASSERT_EQ(adventure().stages.size(), adventure_stage_count);
    std::set<std::string> bosses;
    const auto note_boss_of = [&](const packs::PackStage& stage) {
        const host::Game game = game_of(stage);
        EXPECT_EQ(game.level->stage.count(level::tiles::goals), 0U);
        for (const level::Placement& body : game.level->stage.enemies())
            if (level::is_boss(game.level->catalog.at(body.kind)))
                bosses.insert(body.kind);
    };
    for (int gems_before = 12; const std::string world : worlds) {
        const std::vector<packs::PackStage> stages = stages_of_world(world);
        EXPECT_EQ(std::ranges::count_if(stages, &packs::PackStage::is_optional), 2);
        EXPECT_TRUE(adventure_stage(world + "-secret").is_hidden);
        EXPECT_LE(adventure_stage(world + "-5").prizes_needed, gems_before)
            << "with no optional stage or later boss";
        gems_before += 15;
        note_boss_of(adventure_stage(world + "-6"));
    }
    note_boss_of(adventure().stages.back());
    EXPECT_EQ(bosses.size(), worlds.size() + 1);
}

TEST(Adventure, EachWorldHasTwoThemesAndACutsceneAndEachStageALookOfItsOwn) {
    for (const std::string world : worlds) {
        const std::vector<packs::PackStage> stages = stages_of_world(world);
        std::set<std::string> themes;
        std::set<std::tuple<std::string, maps::Light, maps::Weather>> looks;
        for (const packs::PackStage& stage : stages) {
            themes.insert(stage.theme);
            looks.emplace(stage.theme, stage.mood.light, stage.mood.weather);
            const maps::MapFile map =
                maps::read_map(adventure().files_of(stage, {}), test_plugins().catalog);
            EXPECT_GE((*map.look.decoration)[maps::DecorLayer::behind].size(), 30U) << stage.file;
        }
        EXPECT_EQ(themes.size(), 2U) << world;
        EXPECT_EQ(looks.size(), stages.size()) << world;
        EXPECT_FALSE(std::ranges::all_of(stages, &std::string::empty, &packs::PackStage::cutscene));
    }
}

TEST(Adventure, ItsFirstStageIsShortAndGivesTheTongueAtOnceAndAFlagBeforeAnyEnemy) {
    const packs::PackStage& first = adventure().stages.front();
    EXPECT_LT(saves::read_replay(adventure().replay_of(first)).inputs.length(),
              40 * sim::ticks_per_second);
    const host::Game game = game_of(first);
    const level::StageMap& stage = game.level->stage;
    int first_flag = stage.columns();
    level::for_each_cell(stage, stage.bounds(), [&](level::Cell cell) {
        if (stage.has(cell, level::tile::checkpoint))
            first_flag = std::min(first_flag, cell.column);
    });
    int first_enemy = stage.columns();
    for (const level::Placement& body : stage.enemies())
        if (game.level->catalog.at(body.kind).body.harmful)
            first_enemy = std::min(first_enemy, body.cell.column);
    EXPECT_LT(first_flag, first_enemy);
    EXPECT_LT(first_enemy, stage.columns());
    const auto tongue = std::ranges::find(stage.enemies(), "tongue", &level::Placement::kind);
    ASSERT_NE(tongue, stage.enemies().end());
    EXPECT_LT(tongue->cell.column, 30);
}

TEST(Adventure, ThePlayerKeepsTheTongueInEveryLaterStageButTheGloves) {
    for (const packs::PackStage& stage : std::span{adventure().stages}.subspan(1)) {
        if (stage.file == "peak-secret.txt")
            continue;
        const host::Game game = game_of(stage);
        EXPECT_TRUE(std::ranges::any_of(game.level->stage.enemies(), [](const auto& body) {
            return body.kind == "tongue" && base::find_named(body.settings, "given") != nullptr;
        })) << stage.file;
    }
}

TEST(Adventure, EveryKindOfVersionTwoButTheBossesIsInTwoStages) {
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
    for (const auto& [kind, stage] : {std::pair{"vine", "meadow-secret.txt"},
                                      {"darkness", "marsh-secret.txt"},
                                      {"lava", "cave-secret.txt"},
                                      {"glove", "peak-secret.txt"},
                                      {"portal", "tower-secret.txt"}})
        EXPECT_THAT(uses[kind], testing::Contains(stage));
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
