#include "editor/screens/editor_screen.hpp"
#include "files/zip.hpp"
#include "support/drawings.hpp"
#include "support/driver.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

/// The game from its title screen, worked by the texts that it shows.
class Making : public testing::Test {
protected:
    Making() { start_in(home); }

    void start_in(const Scratch& user) {
        app::Launch launch = launch_pack(user);
        launch.visible_folders = {shared.path()};
        launch.show_folder = [this](const fs::path& folder) { shown_folder = folder; };
        driver.reset();
        driver = std::make_unique<Driver>(user, launch);
    }

    void choose(std::initializer_list<std::string> texts) {
        for (const std::string& text : texts)
            driver->click_on(text);
    }

    [[nodiscard]] editor::EditorSession& session() const {
        return dynamic_cast<editor::EditorScreen&>(*driver->game.ui().screens.top()).session();
    }

    void place(const std::string& name, level::Cell cell) {
        driver->ctrl(Key::f);
        driver->type(name);
        driver->click(session().view.to_screen(cell.box().center()));
        driver->game.handle({EventType::release});
    }

    bool reaches(const std::string& screen) {
        return eventually([&] {
            driver->frames(5);
            return driver->screen() == screen;
        });
    }

    void export_zip() {
        driver->tap({Key::p});
        choose({"Export...", "Save here"});
        ASSERT_TRUE(reaches("exported")) << driver->screen() << driver->notices();
    }

    void write_zip(const std::string& name, const std::string& keys,
                   const std::string& map = "P..G\n####\n") const {
        shared.write(name, files::make_zip({{"pack.toml", "version = 1\n" + keys +
                                                              "[[stage]]\nfile = 'a.txt'\n"},
                                            {"a.txt", map}}));
    }

    [[nodiscard]] const app::ListedPack& installed() const {
        return driver->game.data().launch.packs.at(1);
    }

    Scratch home;
    Scratch shared;
    fs::path shown_folder;
    std::unique_ptr<Driver> driver;
};

TEST_F(Making, APackWithASecretExitIsMadeSharedAndPlayedWithNoTerminal) {
    choose({"Make", "A new pack..."});
    driver->type("Frog Hollow");
    place("windmill", {8, 13});
    place("exit", {4, 13});
    choose({"(none)", "A new hidden stage", "Settings", "Rain", "Marsh", "Close", "Pack",
            "Add a stage"});
    choose({"World map", "Island"});
    driver->tap({Key::enter, Key::up, Key::up, Key::enter, Key::escape, Key::escape});
    driver->ctrl(Key::s);
    export_zip();
    choose({"Show the folder"});
    EXPECT_EQ(shown_folder, shared.path());

    const Scratch friends;
    start_in(friends);
    choose({"Packs", "Install from a file...", "frog-hollow.zip"});
    const packs::Pack& pack = installed().pack;
    ASSERT_EQ(pack.stages.size(), 3U);
    EXPECT_EQ(pack.stages[0].place, (Point{80, 135}));
    const maps::MapLook look =
        maps::read_map(pack.files_of(pack.stages[0], {}), test_plugins().catalog).look;
    EXPECT_EQ(look.decoration->size(), 1U);
    EXPECT_EQ(look.mood.weather, maps::Weather::rain);

    choose({"Frog Hollow"});
    driver->tap({Key::enter});
    ASSERT_EQ(driver->screen(), "play");
    driver->hold(Key::right, 120);
    EXPECT_TRUE(
        driver->game.data().stage_progress_in(installed(), test_plugins().catalog)[1].is_open);
}

TEST_F(Making, MakeListsTheLastStageFirstAndItKeepsItsHistoryAndTheClipboard) {
    home.write("data/maps/older.txt", "P.G\n###\n");
    home.write("data/maps/newer.txt", "P.G\n###\n");
    choose({"Make", "older"});
    place("coin", {1, 0});
    for (const Key key : {Key::a, Key::c, Key::s})
        driver->ctrl(key);
    driver->tap({Key::escape, Key::escape});
    ASSERT_EQ(driver->screen(), "make");
    driver->tap({Key::escape});

    choose({"Make"});
    driver->tap({Key::enter});
    EXPECT_EQ(session().file_name(), "older.txt");
    EXPECT_TRUE(session().bench.clipboard);
    driver->ctrl(Key::z);
    EXPECT_EQ(session().stage().coin_count(), 0);
}

TEST_F(Making, ALoneStagesSettingsApplyAtOnceAreUndoneAndAreSavedInItsLegend) {
    choose({"Make", "A new stage", "Settings", "Night", "Fog", "Off", "60 x 17"});
    driver->type("70x20");
    choose({"Snow"});
    driver->ctrl(Key::z);
    ASSERT_TRUE(eventually([&] {
        choose({"Suggest"});
        return driver->find_text("8 / 12 / 17 s").has_value();
    }));
    driver->tap({Key::escape});
    EXPECT_TRUE(session().tuning.player.options.wall_jump);
    driver->ctrl(Key::s);
    driver->type("mine");
    EXPECT_FALSE(session().has_unsaved_work());

    const maps::MapFile saved = maps::read_map({home / "data/maps/mine.tmj", {}, {}}, {});
    EXPECT_EQ(saved.stage.rows(), 20);
    EXPECT_EQ(saved.settings,
              (maps::StageSettings{.mood = {maps::Light::night, maps::Weather::fog},
                                   .medal_seconds = {8, 12, 17},
                                   .player = {.wall_jump = true, .tall_flags = true}}));
}

TEST_F(Making, LeavingTheWindowWithTheSettingsOpenWritesTheDraftAtOnce) {
    choose({"Make", "A new stage", "Settings", "Night"});
    driver->game.handle({EventType::focus_lost});
    EXPECT_THAT(home.read("data/drafts/1/stage.legend.toml"), HasSubstr("night"));
}

TEST_F(Making, AnotherProgramsSettingIsTakenInBesideUnsavedOnes) {
    home.write("data/maps/a.txt", "P.G\n###\n");
    choose({"Make", "a", "Settings", "Dusk", "Close"});
    home.write("data/maps/a.legend.toml", "map.theme = 'cave'\n");
    driver->ctrl(Key::s);
    EXPECT_EQ(home.read("data/maps/a.legend.toml"), "map.light = \"dusk\"\nmap.theme = 'cave'\n");
}

TEST_F(Making, TheKeyboardAloneWiresAGateAndEditsIt) {
    choose({"Make", "A new stage"});
    driver->tap({Key::tab});
    for (const char* name : {"lever", "gate"}) {
        driver->ctrl(Key::f);
        driver->type(name);
        driver->tap({Key::right, Key::right, Key::enter});
        driver->frames(1);
    }
    driver->down(Key::enter);
    driver->tap({Key::left, Key::left});
    driver->up(Key::enter);
    driver->frames(1);
    driver->tap({Key::tab, Key::down, Key::down, Key::right, Key::right, Key::enter});
    EXPECT_EQ(maps::spell(session().stage().enemies().at(0), session().catalog()),
              "lever signal=2");
    EXPECT_EQ(maps::spell(session().stage().enemies().at(1), session().catalog()),
              "gate height=3 signal=2");
    driver->tap({Key::tab, Key::e});
    ASSERT_EQ(session().stage().enemies().size(), 1U) << "the cursor is where it was left";
}

TEST_F(Making, AddAStageOffersTheUsersOwnAndPageDownTurnsToIt) {
    home.write("data/maps/cellar.txt", "Po.G\n####\n");
    choose({"Make", "A new pack...", "OK (Enter)", "Pack", "Add a stage", "cellar.txt",
            "Close (Esc)"});
    driver->tap({Key::page_down});
    EXPECT_EQ(session().store.files().map, home / "data/packs/my-pack/cellar.txt");
    driver->tap({Key::p});
    driver->ctrl(Key::z);
    EXPECT_EQ(packs::read_pack(home / "data/packs/my-pack").stages.size(), 1U)
        << "one history for all its stages";
}

TEST_F(Making, AnotherGamesMapIsOfferedForImportAndOursIsNot) {
    shared.write("theirs.csv",
                 "-1,-1,-1,-1,-1,-1\n-1,-1,-1,-1,-1,-1\n-1,-1,-1,-1,-1,-1\n7,7,7,7,7,7\n");
    shared.write("ours.csv", "0,0,0\n1,1,1\n");
    choose({"Make", "Open a file...", "ours.csv"});
    EXPECT_EQ(driver->screen(), "editor");
    choose({"Open", "Open a file...", "theirs.csv", "Import it"});
    ASSERT_TRUE(reaches("imported")) << driver->notices();
    choose({"Close"});
    EXPECT_TRUE(session().stage().start());
    EXPECT_EQ(session().store.files().pack, home / "data/packs/theirs");
}

TEST_F(Making, AnImportedStageOpensOnItsArtAndAClickChangesAMeaning) {
    shared.write("s.png", plain_png({32, 16}, {9, 9, 9}));
    shared.write("theirs.tmx",
                 tiled_map({6, 3}, "<tileset firstgid='1' name='s' tilewidth='16' "
                                   "tileheight='16'><image source='s.png'/></tileset>" +
                                       tile_layer("Rock", {"......", "......", "112111"})));
    choose({"Make", "Open a file...", "theirs.tmx", "Import it"});
    ASSERT_TRUE(reaches("imported")) << driver->notices();
    choose({"Close"});
    EXPECT_TRUE(session().scenery->has_own_art());

    const level::Cell cell{2, 2};
    driver->click(session().view.to_screen(cell.box().center()));
    driver->tap({Key::enter});
    choose({"Spikes"});
    EXPECT_EQ(session().stage().at(cell), level::tiles::hazards);
    EXPECT_FALSE(session().has_unsaved_work());
    driver->ctrl(Key::z);
    EXPECT_EQ(session().stage().at(cell), level::tile::solid);
    choose({"Rock: solid", "Ice"});
    EXPECT_EQ(session().stage().at(cell), level::tile::ice);

    place("coin", {2, 0});
    EXPECT_FALSE(session().scenery->has_own_art());
    driver->tap({Key::g});
    EXPECT_THAT(driver->notices(), HasSubstr("save or undo"));
}

TEST_F(Making, ATiledMapWhoseOnlyKnownWordsAreAStartAndALedgeIsAnotherGames) {
    shared.write(
        "theirs.tmx",
        R"(<map orientation="orthogonal" width="4" height="2" tilewidth="32" tileheight="32">
        <objectgroup name="Things"><object id="1" type="player" x="0" y="0" width="32" height="32"/>
        <object id="2" type="platform" x="0" y="32" width="128" height="32"/></objectgroup></map>)");
    shared.copy_in(source_file("maps/tiled/example.tmx"), "example.tmx");
    shared.copy_in(source_file("maps/tiled/ledgehop.tsx"), "ledgehop.tsx");
    choose({"Make", "Open a file...", "example.tmx", "Open", "Open a file...", "theirs.tmx"});
    ASSERT_EQ(driver->screen(), "import");
    choose({"Open it as it is"});
    EXPECT_EQ(session().file_name(), "theirs.tmx");
}

TEST_F(Making, ExportAsksBeforeItReplacesAnotherZip) {
    shared.write("my-pack.zip", "someone's");
    choose({"Make", "A new pack...", "OK (Enter)", "Pack", "Export...", "Save here"});
    EXPECT_EQ(driver->screen(), "replace zip");
    EXPECT_EQ(shared.read("my-pack.zip"), "someone's");
}

TEST_F(Making, RemovingAPackAsksKeepsItsProgressAndCanBeUndone) {
    for (const std::string keys : {"title = 'Caves'\nid = 'one'\n", "title = 'Caves'\n"}) {
        const Scratch user;
        start_in(user);
        write_zip("caves.zip", keys);
        choose({"Packs", "Install from a file...", "caves.zip", "Caves"});
        driver->tap({Key::enter});
        driver->hold(Key::right, 60);

        start_in(user);
        choose({"Packs", "Remove"});
        EXPECT_TRUE(fs::exists(user / "data/packs/caves.zip"));
        choose({"Remove"});
        EXPECT_FALSE(fs::exists(user / "data/packs/caves.zip"));
        driver->ctrl(Key::z);
        EXPECT_TRUE(fs::exists(user / "data/packs/caves.zip"));
        choose({"Remove", "Remove", "Install from a file...", "caves.zip"});
        EXPECT_TRUE(driver->game.data().stage_progress_in(installed(), {})[0].is_cleared) << keys;
        driver.reset();
    }
}

TEST_F(Making, AnUpdateReplacesOnlyItsOwnPackAndCanBeUndone) {
    write_zip("one.zip", "title = 'Caves'\nid = 'one'\n");
    write_zip("two.zip", "title = 'Caves'\nid = 'one'\n", "P.o.G\n#####\n");
    write_zip("other.zip", "title = 'Hills'\nid = 'other'\n");
    shared.write("junk.zip", "junk");
    choose({"Packs", "Install from a file...", "junk.zip"});
    EXPECT_THAT(driver->notices(), HasSubstr("junk.zip"));
    choose({"one.zip", "Update", "other.zip"});
    ASSERT_EQ(driver->screen(), "another pack");
    choose({"Cancel", "Update", "two.zip"});
    EXPECT_EQ(home.read("data/packs/one.zip"), shared.read("two.zip"));
    choose({"Undo (Ctrl+Z)"});
    EXPECT_EQ(home.read("data/packs/one.zip"), shared.read("one.zip"));
}

} // namespace
} // namespace ledgehop::test
