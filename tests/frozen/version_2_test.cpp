// What version 2 added must keep working too. Nothing under v2/ may change.
#include "adventure/adventure.hpp"
#include "base/hash.hpp"
#include "files/encoding.hpp"
#include "frozen/promises.hpp"
#include "packs/translations.hpp"
#include "saves/progress.hpp"
#include "saves/settings.hpp"

namespace ledgehop::test {
namespace {

using testing::ElementsAre;

class VersionTwo : public testing::Test {
protected:
    const fs::path v2 = source_file("tests/frozen/v2");
    Scratch home;
};

TEST_F(VersionTwo, ItsPluginGivesTheSameLogAsAnOldModuleAnOldLibraryAndANewOne) {
    for (const Words& plugin : {Words{}, Words{"--plugins", fixture("old_porter")},
                                Words{"--plugins", fixture("porter")}}) {
        const Ended ended =
            run_game(home, joined({"sim", v2 / "pack/one.txt", "--tuning", v2 / "pack/options.toml",
                                   "--replay", v2 / "run.replay", "--trace", "log"},
                                  plugin));
        ASSERT_EQ(ended.status, 0) << ended.err;
        expect_log(home.read("log"), home.read(v2 / "run.jsonl"));
    }
}

TEST_F(VersionTwo, ItsPluginMovesOnlyTheNearerOfTwoHeroes) {
    Scene scene = scene_with("old_porter", {"........", "........", "P......e", "########"},
                             {{'e', "porter"}});
    scene.run(1, {}, {});
    scene.player(2).box.x = 5 * tile_size;
    scene.run(38);
    const Rect first = scene.player(1).box;
    scene.run(1); // The porter launches its player on tick 40.
    EXPECT_EQ(scene.player(2).velocity.y, -200);
    EXPECT_EQ(scene.player(1).box, first);
    EXPECT_TRUE(scene.player(1).on_ground);
}

TEST_F(VersionTwo, ItsColumnsOfTheLogKeepTheirPlaces) {
    expect_columns(v2);
}

TEST_F(VersionTwo, TheSolverStillGivesItsFields) {
    home.write("gap.txt", "o#\n##\n" + repeated(".\n", 5) + "P............G\n######......##\n");
    const std::string line = run_game(home, {"solve", "gap.txt", "--all"}).out;
    for (const std::string field :
         {"verdict", "ticks", "states", "seconds", "presses", "tightest", "window", "early", "late",
          "tick", "cell", "column", "row", "dead_checkpoints", "missed"})
        EXPECT_THAT(line, testing::HasSubstr('"' + field + "\":"));
}

TEST_F(VersionTwo, ItsPackOpensWhole) {
    const packs::Pack pack = packs::read_pack(v2 / "pack");
    EXPECT_EQ(pack.author + "/" + pack.description + "/" + pack.legend + "/" + pack.chart,
              "Ledgehop/Uses each key of version 2./legend.toml/chart.png");
    EXPECT_THAT(pack.opening, ElementsAre("Once.", "Twice."));
    EXPECT_THAT(pack.credits, ElementsAre("Thanks."));
    EXPECT_TRUE(pack.has_endless_lives);
    const packs::PackStage& first = pack.stages.at(0);
    EXPECT_EQ(first.world + "/" + first.music + "/" + first.tuning, "Town/tower/options.toml");
    EXPECT_EQ(first.place, (Point{40, 120}));
    EXPECT_THAT(first.medal_seconds, ElementsAre(5, 7, 10));
    EXPECT_EQ(pack.stages.at(1).prizes_needed, 2);
    EXPECT_EQ(packs::read_translations(v2 / "pack").languages.at("ja").texts.at("Post"), "郵便");
}

TEST_F(VersionTwo, ItsLdtkLevelAndItsLegendsTablesMeanTheSame) {
    expect_cells(v2);
}

TEST_F(VersionTwo, ItsSettingsOpenWhole) {
    const saves::Settings settings =
        saves::parse_settings(files::read_text(v2 / "settings.toml"), "settings.toml");
    EXPECT_FALSE(settings.use_pads);
    EXPECT_EQ((Size{settings.window_width, settings.window_height}), (Size{1280, 720}));
    EXPECT_EQ(settings.language + " " + settings.last_pack, "ja packs/mine");
    for (const auto& [action, control] :
         {std::pair{"action", "V"}, {"down", "J"}, {"retry", "T"}, {"up", "K"}})
        EXPECT_THAT(settings.keys.at(action), ElementsAre(control));
    EXPECT_THAT(settings.pad.at("action"), ElementsAre("Pad north"));
}

TEST_F(VersionTwo, ItsProgressOpensWhole) {
    const saves::StageRecords expected{
        {{"adventure", "meadow-1.txt", 0xFF}, {3700, {}, 31, 80, 5, 3, 2}},
        {{"caf\xE9", "one.txt"}, {{}, 900, 0, 0}}};
    EXPECT_EQ(
        saves::parse_progress(files::read_text(v2 / "progress.toml"), "progress.toml").records,
        expected);
}

TEST_F(VersionTwo, TheAdventureKeepsItsMapsAndItsRecordings) {
    std::istringstream released{home.read(v2 / "adventure.txt")};
    std::string rows;
    int replaced = 0;
    for (std::string row; std::getline(released, row); rows += "\n") {
        const packs::PackStage stage{row.substr(0, row.find(' ')), ""};
        const maps::LevelFiles files =
            packs::with_its_pack({adventure().folder / stage.file, {}, {}});
        rows += stage.file + " " + base::to_hex(ingredients_of(files).map.fingerprint);
        const bool is_listed = adventure_stage(files.map.stem().string()).file == stage.file;
        replaced += is_listed ? 0 : 1;
        for (const fs::path& file : {adventure().replay_of(stage), route_of(stage, "all")}) {
            rows += " " + base::to_hex(saves::read_replay(file).recording->marks.back().hash);
            if (is_listed) // The adventure's own tests play the recordings of its stages.
                continue;
            const Ended played = run_game(home, {"sim", files.map, "--replay", file});
            EXPECT_EQ(played.status, 0) << played.err;
        }
    }
    EXPECT_EQ(rows, home.read(v2 / "adventure.txt"));
    EXPECT_LE(replaced, 10);
}

TEST_F(VersionTwo, ItsCommandsStillTakeTheirFlags) {
    EXPECT_EQ(expect_flags(v2 / "commands.txt"), 108);
}

TEST_F(VersionTwo, ItsKindsStillTakeTheirParametersWithTheSameDefaults) {
    EXPECT_EQ(expect_parameters(v2 / "parameters.txt"), 71);
}

} // namespace
} // namespace ledgehop::test
