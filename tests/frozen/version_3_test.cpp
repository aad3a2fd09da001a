// What version 3 added must keep working too. Nothing under v3/ may change.
#include "adventure/adventure.hpp"
#include "base/hash.hpp"
#include "editor/model/drafts.hpp"
#include "editor/model/map_store.hpp"
#include "files/encoding.hpp"
#include "frozen/promises.hpp"
#include "links/linked_stage.hpp"
#include "packs/cutscenes.hpp"
#include "saves/progress.hpp"
#include "saves/settings.hpp"

namespace ledgehop::test {
namespace {

using testing::ElementsAre;

class VersionThree : public testing::Test {
protected:
    /// As pack/one.legend.toml and the draft have them.
    static maps::StageSettings every_setting() {
        return {"The wings", "tower",           "cave", {maps::Light::dusk, maps::Weather::fog},
                {5, 7, 10},  {true, 1, 2, true}};
    }

    [[nodiscard]] links::Link link_on_line(int number) const {
        std::istringstream lines{home.read(v3 / "links.txt")};
        std::string line;
        for (; number > 0; --number)
            std::getline(lines, line);
        return links::parse_link(line);
    }

    const fs::path v3 = source_file("tests/frozen/v3");
    const level::Catalog& catalog = test_plugins().catalog;
    Scratch home;
};

TEST_F(VersionThree, ItsPluginGivesTheSameLogAsAnOldModuleAnOldLibraryAndANewOne) {
    for (const Words& plugin : {Words{}, Words{"--plugins", fixture("old_stagehand")},
                                Words{"--plugins", fixture("stagehand")}}) {
        const Ended ended = run_game(home, joined({"sim", v3 / "pack/one.txt", "--replay",
                                                   v3 / "run.replay", "--trace", "log"},
                                                  plugin));
        ASSERT_EQ(ended.status, 0) << ended.err;
        EXPECT_THAT(ended.out, testing::HasSubstr(R"("exit":"trapdoor")"));
        expect_log(home.read("log"), home.read(v3 / "run.jsonl"));
    }
}

TEST_F(VersionThree, ItsPluginStillDrawsEachShape) {
    for (const char* library : {"old_stagehand", "stagehand"}) {
        Scene scene = scene_with(library, {"P.s.", "####"}, {{'s', "stagehand"}});
        scene.run(1);
        std::string shapes;
        for (const SceneDrawing& each : scene.drawings())
            shapes += fmt::format("{} {} {} {};", each.shape, each.from.x, each.size, each.text);
        EXPECT_EQ(shapes,
                  "frame 80 0 ;frame 80 0 ;tiled 66 0 ;line 80 2 ;fill 66 0 ;circle 80 7 ;text 80 "
                  "2 Act 1;text 5 3 Scene 2;bubble 80 0 Places;bubble 16 0 Player 1;light 80 40 ;");
        EXPECT_EQ(scene.darkness(), 0.5F);
        EXPECT_EQ(scene.tint(), 0x102030FFU);
        EXPECT_EQ(scene.offered() + " " + scene.pose(), "Bow cheer");
    }
}

TEST_F(VersionThree, ItsBasesStillWork) {
    for (const char* library : {"old_bases", "bases"}) {
        Scene scene = scene_with(library, {"..k.......", "Pw.l....g.", "##########"},
                                 {{'g', "giant"},
                                  {'w', "whistle given=true"},
                                  {'l', "lawn width=2"},
                                  {'k', "kite dx=1"}});
        scene.run(20);
        scene.run(1, {.action = true});
        EXPECT_THAT(scene.notes(), testing::IsSupersetOf({"peep 6", "64 0", "1 1 0 1"}));
        EXPECT_EQ(scene.enemies("hand").size(), 1U);
        EXPECT_THAT(scene.drawings("text"),
                    testing::Contains(testing::Field(&SceneDrawing::text, "of the hills")));
    }
}

TEST_F(VersionThree, ItsColumnsOfTheLogKeepTheirPlaces) {
    expect_columns(v3);
}

TEST_F(VersionThree, ItsRoomsAndItsThingsInWallsMeanTheSame) {
    expect_cells(v3);
}

TEST_F(VersionThree, ItsPackOpensWhole) {
    const packs::Pack pack = packs::read_pack(v3 / "pack");
    const packs::PackStage& first = pack.stages.at(0);
    EXPECT_EQ(pack.id + " " + pack.ending_cutscene + " " + first.cutscene,
              "frozen-3 bow.toml bow.toml");
    EXPECT_EQ(pack.shop, (Point{54, 80}));
    EXPECT_THAT(first.former_files, ElementsAre("first.txt"));
    EXPECT_THAT(first.exits, ElementsAre(testing::Pair("trapdoor", 1)));
    EXPECT_TRUE(pack.stages.at(1).is_hidden);
    EXPECT_EQ(run_game(home, {"check", v3 / "pack"}).err, "");
}

TEST_F(VersionThree, ItsCutsceneOpensWhole) {
    const packs::Pack pack = packs::read_pack(v3 / "pack");
    const maps::Cutscene script = packs::read_cutscene(pack, "bow.toml", pack.stages.at(2)).script;
    EXPECT_EQ(script.map, "one.txt");
    ASSERT_EQ(script.steps.size(), 3U);
    const maps::CutsceneStep &pose = script.steps[0], &walk = script.steps[1],
                             &call = script.steps[2];
    EXPECT_EQ(std::tie(pose.actor, pose.at, pose.look, pose.facing, pose.light, pose.music),
              std::tuple(std::string{"hero"}, Vec2{2, 3.5F}, std::string{"cheer"}, Facing::left,
                         maps::Light::night, std::string{}));
    EXPECT_EQ(std::tie(walk.kind, walk.to, walk.hop, walk.ticks),
              std::tuple(std::string{"walker"}, Vec2{4, 3}, 2.0F, 90));
    EXPECT_EQ(call.say + " " + call.sound, "Bravo! coin");
    EXPECT_EQ(call.effect, sim::Effect::Type::stars);
    EXPECT_EQ(call.start, walk.start);
}

TEST_F(VersionThree, ItsDraftComesBackWithItsSettingsAndDecoration) {
    fs::copy(v3 / "drafts", home / "drafts", fs::copy_options::recursive);
    const editor::LeftDraft left = editor::left_drafts(home / "drafts").at(0);
    editor::Document document{editor::starter_stage()};
    left.restore(document, catalog);
    EXPECT_EQ(left.origin.map, "/stages/one.txt");
    EXPECT_EQ(document.stage()->enemies().front().kind, "walker");
    EXPECT_EQ(document.settings(), every_setting());
    EXPECT_EQ(document.decoration().size(), 8U);
    EXPECT_EQ(*document.decoration().at(maps::DecorLayer::front, {8, 3}),
              (maps::Piece{"tree", true}));
}

TEST_F(VersionThree, ItsLinksOpenWhole) {
    const links::Link link = link_on_line(1);
    const links::LinkedStage text{link, catalog};
    EXPECT_EQ(text.title(), "The wings");
    EXPECT_EQ(text.level().tuning.player.max_speed, 200);
    EXPECT_EQ(maps::read_map(text.files(), catalog).look.decoration->size(), 8U);
    home.write("ghost.replay", link.ghost);
    EXPECT_THAT(run_game(home, {"sim", text.files().map, "--tuning",
                                text.files().pack_tunings.at(0), "--replay", "ghost.replay"})
                    .out,
                testing::HasSubstr(R"("outcome":"cleared","ticks":114,)"));

    EXPECT_EQ(links::LinkedStage(link_on_line(2), catalog).level().stage.count(level::tiles::walls),
              3U);
    EXPECT_EQ(link_on_line(3), (links::Link{.pack = "adventure",
                                            .pack_title = "Adventure",
                                            .stage = "meadow-1.txt",
                                            .ghost = "30 right\n5 jump\n"}));
}

TEST_F(VersionThree, ItsSettingsOpenWhole) {
    saves::Settings expected{.site = "https://example.org/ledgehop/",
                             .hat = "crown",
                             .color = "gold",
                             .pad_numbers_migrated = true};
    expected.keys_2["jump"] = {"B"};
    expected.pad_2["action"] = {"Pad north"};
    EXPECT_EQ(saves::parse_settings(files::read_text(v3 / "settings.toml"), "settings.toml"),
              expected);
}

TEST_F(VersionThree, ItsProgressOpensWhole) {
    const saves::Progress expected{
        .records = {{{"theatre", "one.txt", 0xFF},
                     {{}, {}, 3, 4, 0, 0, {}, 2, {"trapdoor"}, 200, 150}}},
        .packs = {{"theatre", {"frozen-3", "Theatre", "Ledgehop"}, "packs/theatre.zip", {1}}},
        .stage_lists =
            {{"theatre",
              {{"one.txt", 0xFF, {"first.txt"}, 0, true, false, {{"trapdoor", "two.level"}}},
               {"two.level", {}, {}, 2, false, true}}}},
        .purchases = {{"crown", {"theatre", 3}}},
        .seen_cutscenes = {{"theatre", "bow.toml"}}};
    EXPECT_EQ(saves::parse_progress(files::read_text(v3 / "progress.toml"), "progress.toml"),
              expected);
}

// The adventure's own tests play the recordings.
TEST_F(VersionThree, TheAdventureKeepsItsMapsAndItsRecordings) {
    std::istringstream released{home.read(v3 / "adventure.txt")};
    std::string rows;
    for (std::string row; std::getline(released, row);) {
        const packs::PackStage stage{row.substr(0, row.find(' ')), ""};
        rows += fmt::format(
            "{} {} {}\n", stage.file,
            base::to_hex(
                ingredients_of(packs::with_its_pack({adventure().folder / stage.file, {}, {}}))
                    .map.fingerprint),
            base::to_hex(
                saves::read_replay(adventure().replay_of(stage)).recording->marks.back().hash));
    }
    EXPECT_EQ(rows, home.read(v3 / "adventure.txt"));
}

TEST_F(VersionThree, ItsCommandsStillTakeTheirFlags) {
    EXPECT_EQ(expect_flags(v3 / "commands.txt"), 126);
}

TEST_F(VersionThree, ItsKindsStillTakeTheirParametersWithTheSameDefaults) {
    EXPECT_EQ(expect_parameters(v3 / "parameters.txt"), 88);
}

} // namespace
} // namespace ledgehop::test
