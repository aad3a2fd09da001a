#include "editor/screens/editor_screen.hpp"
#include "editor/screens/layout.hpp"
#include "maps/maps.hpp"
#include "support/driver.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

const std::string map_to_edit = "........\nP......G\n########\n";
const std::string map_with_a_block = "........\nP..#...G\n########\n";

/// The editor on map.txt.
class Editing : public testing::Test {
protected:
    Editing() {
        home.write("map.txt", map_to_edit);
        open("map.txt");
    }

    void open(const std::string& place) {
        app::Launch launch = launch_in(home);
        launch.edits = true;
        launch.files.map = home / place;
        driver.reset();
        driver = std::make_unique<Driver>(home, launch);
        driver->frames(1);
        // A map as small as these opens in the middle.
        view.open_on({0, 0, 8 * tile_size, 3 * tile_size}, {});
    }

    void paint(level::Cell cell) {
        driver->click(view.to_screen(cell.box().center()));
        driver->game.handle({EventType::release});
        driver->frames(1);
    }

    void ctrl(Key key) { driver->ctrl(key); }

    /// Chooses an answer by its place in the question.
    void answer(int place) {
        for (; place > 0; --place)
            driver->tap({Key::down});
        driver->tap({Key::enter});
        driver->frames(1);
    }

    bool comes_to_pass(const std::function<bool()>& condition) {
        return eventually([&] {
            driver->frames(15);
            return condition();
        });
    }

    bool is_told(const std::string& text) {
        return comes_to_pass([&] { return driver->notices().find(text) != std::string::npos; });
    }

    Scratch home;
    std::unique_ptr<Driver> driver;
    editor::Viewport view{editor::layout::map};
};

TEST_F(Editing, LeavingAsksExactlyWhenTheMapDiffersFromItsFile) {
    paint({3, 1});
    driver->game.handle({EventType::closed});
    ASSERT_EQ(driver->screen(), "unsaved");
    driver->tap({Key::escape});
    ctrl(Key::s);
    EXPECT_EQ(home.read("map.txt"), map_with_a_block);

    ctrl(Key::z);
    driver->tap({Key::escape});
    ASSERT_EQ(driver->screen(), "unsaved") << "an undo past the save is a change";
    driver->tap({Key::escape});
    paint({3, 1});
    driver->tap({Key::escape});
    EXPECT_EQ(driver->screen(), "make") << "painted back to what the file has";
}

class EditingARoute : public Editing {
protected:
    void clear_the_stage(int ticks_to_wait) {
        driver->tap({Key::f5});
        ASSERT_EQ(driver->screen(), "play");
        driver->frames(ticks_to_wait);
        driver->hold(Key::right, 140);
        ASSERT_EQ(driver->screen(), "editor");
    }

    [[nodiscard]] editor::EditorSession& session() const {
        return dynamic_cast<editor::EditorScreen&>(*driver->game.ui().screens.top()).session();
    }

    bool is_won_by_a_known_route() {
        return comes_to_pass([&] {
            const editor::Findings* findings = session().findings();
            return findings != nullptr && findings->solve_report.known_route;
        });
    }
};

TEST_F(EditingARoute, ACleanPlaytestIsKeptUntilAnEditBreaksIt) {
    clear_the_stage(7);
    ASSERT_TRUE(is_told("Your run is kept"));
    const std::string first = home.read("replays/map.replay");
    EXPECT_THAT(first, testing::MatchesRegex("7\n[0-9]+ right\n"));

    open("map.txt");
    EXPECT_TRUE(is_won_by_a_known_route());
    clear_the_stage(20);
    ASSERT_TRUE(is_won_by_a_known_route());
    EXPECT_EQ(home.read("replays/map.replay"), first);

    home.write("map.txt", "...........\nP.........G\n###########\n");
    open("map.txt");
    clear_the_stage(20);
    ASSERT_TRUE(is_told("Your run is kept"));
    EXPECT_THAT(home.read("replays/map.replay"), testing::StartsWith("20\n"));
}

TEST_F(EditingARoute, ARunOnUnsavedWorkIsKeptOnlyWithTheSave) {
    paint({3, 0});
    clear_the_stage(7);
    ASSERT_TRUE(is_won_by_a_known_route());
    EXPECT_FALSE(fs::exists(home / "replays"));
    ctrl(Key::s);
    EXPECT_THAT(home.read("replays/map.replay"), testing::StartsWith("7\n"));
}

TEST_F(EditingARoute, ARunOnWorkThatIsUndoneLeavesTheStoredRouteAlone) {
    fs::create_directory(home / "replays");
    home.write("replays/map.replay", "2\n90 right\n");
    open("map.txt");
    driver->frames(1);
    paint({1, 1});
    driver->tap({Key::f5});
    driver->frames(2);
    driver->down(Key::right);
    driver->hold(Key::z, 20);
    driver->frames(150);
    driver->up(Key::right);
    ASSERT_EQ(driver->screen(), "editor");
    ASSERT_TRUE(is_won_by_a_known_route());
    ASSERT_EQ(session().findings()->solve_report.known_route, 1U);

    ctrl(Key::z);
    ASSERT_TRUE(is_won_by_a_known_route());
    EXPECT_EQ(home.read("replays/map.replay"), "2\n90 right\n");
}

TEST_F(EditingARoute, ARunThatAnEditHasBrokenIsNotKept) {
    paint({3, 0});
    clear_the_stage(7);
    paint({3, 1});
    ctrl(Key::s);
    ASSERT_TRUE(comes_to_pass([&] {
        return session().findings() != nullptr && session().findings()->solve_report.route;
    }));
    EXPECT_FALSE(fs::exists(home / "replays"));
}

TEST_F(Editing, ANoticeCoversNeitherTheMapNorTheStatusLine) {
    ctrl(Key::s);
    const std::optional<Point> notice = driver->find_text("map.txt is up to date");
    ASSERT_TRUE(notice);
    EXPECT_GT(notice->y, editor::layout::map.bottom() + 16);
}

TEST_F(Editing, TheQuestionOnLeavingSavesOrDropsTheWork) {
    for (const int place : {1, 0}) {
        open("map.txt");
        ASSERT_EQ(driver->screen(), "editor") << "what was dropped is not offered again";
        paint({3, 1});
        driver->frames(100);
        driver->tap({Key::escape});
        answer(place);
        driver->tap({Key::escape});
        EXPECT_FALSE(driver->game.is_running());
        EXPECT_EQ(home.read("map.txt"), place == 0 ? map_with_a_block : map_to_edit);
    }
}

TEST_F(Editing, AnotherProgramsChangeIsLoadedWhenNothingWouldBeLost) {
    home.write("map.txt", "........\nP.o....G\n########\n\n");
    ASSERT_TRUE(is_told("Reloaded map.txt"));
    paint({3, 1});
    ctrl(Key::s);
    EXPECT_THAT(home.read("map.txt"), HasSubstr("P.o#...G"));
}

TEST_F(Editing, AnotherProgramsChangeIsNeverOverwrittenUnasked) {
    const std::string theirs = "P.G\n###\n";
    paint({3, 1});
    home.write("map.txt", theirs);
    ctrl(Key::s);
    ASSERT_EQ(driver->screen(), "changed elsewhere");
    EXPECT_EQ(home.read("map.txt"), theirs);
    answer(2);
    ctrl(Key::z);
    ctrl(Key::s);
    EXPECT_EQ(home.read("map.txt"), map_with_a_block) << "loaded, and mine brought back by undo";

    paint({4, 1});
    home.write("map.txt", theirs);
    ctrl(Key::s);
    answer(0);
    EXPECT_EQ(home.read("map.txt"), theirs);
    EXPECT_EQ(maps::read_map({home / "map-copy-1.tmj", {}, {}}, {}).stage.at({4, 1}),
              level::tile::solid);
}

TEST_F(Editing, WorkIsOfferedAgainAfterAnEndWithNoGoodbye) {
    paint({3, 1});
    ASSERT_TRUE(comes_to_pass([&] { return fs::exists(home / "data/drafts/1/stage.tmj"); }));
    open("map.txt");
    ASSERT_EQ(driver->screen(), "recovery");
    answer(0);
    EXPECT_EQ(home.read("map.txt"), map_to_edit);
    ctrl(Key::s);
    EXPECT_EQ(home.read("map.txt"), map_with_a_block);
    open("map.txt");
    EXPECT_EQ(driver->screen(), "editor");
}

TEST_F(Editing, F5PlaysTheUnsavedMapAndComesBackToTheSameView) {
    paint({3, 1});
    driver->tap({Key::f5});
    ASSERT_EQ(driver->screen(), "play");
    driver->hold(Key::right, 90);
    EXPECT_LT(driver->player()["x"], 3 * tile_size);
    driver->tap({Key::f5});
    ASSERT_EQ(driver->screen(), "editor");

    driver->game.handle(
        {EventType::pointer_moved, view.to_screen(level::Cell{5, 1}.box().center())});
    driver->down(Key::left_shift);
    driver->tap({Key::f5});
    driver->up(Key::left_shift);
    driver->hold(Key::right, 150);
    EXPECT_TRUE(driver->player().has_event("goal"));
    ASSERT_EQ(driver->screen(), "editor");
    paint({4, 1});
    ctrl(Key::s);
    EXPECT_EQ(home.read("map.txt"), "........\nP..##..G\n########\n");
}

TEST_F(Editing, AFileThatIsNotThereIsMadeByTheFirstSave) {
    open("new.csv");
    EXPECT_FALSE(fs::exists(home / "new.csv"));
    ctrl(Key::s);
    EXPECT_TRUE(maps::read_map({home / "new.csv", {}, {}}, {}).stage == editor::starter_stage());
}

TEST_F(Editing, SaveAsRefusesANameThatIsTakenAndAsksAgain) {
    driver->down(Key::left_shift);
    ctrl(Key::s);
    driver->up(Key::left_shift);
    driver->type(home.write("taken.txt", "mine"));
    ASSERT_EQ(driver->screen(), "prompt");
    EXPECT_EQ(home.read("taken.txt"), "mine");
    driver->tap({Key::left, Key::left, Key::left, Key::left});
    driver->type("-山");
    EXPECT_EQ(home.read("taken-山.txt"), map_to_edit);
}

TEST_F(Editing, TheKeyboardAloneOrAPadAloneCanPaintAndErase) {
    driver->tap({Key::tab});
    driver->tap({Key::right, Key::right, Key::enter});
    ctrl(Key::s);
    EXPECT_EQ(home.read("map.txt"), "........\nP.#....G\n########\n");
    driver->tap({Key::e});
    ctrl(Key::s);
    EXPECT_EQ(home.read("map.txt"), map_to_edit);

    open("map.txt");
    driver->game.handle(pad_event("Stick right", 100));
    driver->frames(18);
    driver->game.handle(pad_event("Stick right", 0));
    driver->tap_on_pad("Pad south");
    driver->frames(1);
    for (const char* button : {"Pad east", "Pad south"})
        driver->tap_on_pad(button);
    EXPECT_EQ(home.read("map.txt"), map_with_a_block);
}

TEST(Make, OpensFromTheTitleAndLeavesToIt) {
    const Scratch home;
    Driver driver{home, launch_pack(home)};
    driver.tap({Key::down, Key::down, Key::enter});
    driver.frames(1);
    ASSERT_EQ(driver.screen(), "make");
    driver.tap({Key::enter});
    ASSERT_EQ(driver.screen(), "editor")
        << "with nothing made yet, a new stage is the first choice";
    driver.tap({Key::escape, Key::escape});
    EXPECT_EQ(driver.screen(), "title");
}

TEST_F(Editing, ADraftThatFailsIsReportedAtOnceAndTriedAgainWithNoFurtherEdit) {
    const std::string obstacle = home / "data/drafts/1/stage.tmj";
    paint({3, 0});
    ASSERT_TRUE(comes_to_pass([&] { return fs::exists(obstacle); }));
    fs::remove(obstacle);
    fs::create_directory(obstacle);
    paint({4, 0});
    EXPECT_TRUE(is_told("cannot be backed up, so a crash would lose it"));

    fs::remove(obstacle);
    ASSERT_TRUE(is_told("Unsaved work is being backed up again"));
    EXPECT_EQ(maps::read_map({obstacle, {}, {}}, {}).stage.count(level::tile::solid), 10U);
}

TEST_F(Editing, AGuessAtTheEncodingIsWrittenBackOnlyOnRequest) {
    const std::string row = ",0,0,0,0,0,0,";
    const std::string bytes =
        "Caf\xE9 au lait\n0" + row + "0\nplayer" + row + "goal\n1,1,1,1,1,1,1,1\n";
    home.write("map.csv", bytes);
    open("map.csv");
    EXPECT_THAT(driver->notices(), HasSubstr("read as windows-1252"));
    paint({3, 1});
    ctrl(Key::s);
    EXPECT_EQ(driver->screen(), "guessed encoding");
    EXPECT_EQ(home.read("map.csv"), bytes);
    answer(1);
    EXPECT_THAT(home.read("map.csv"), HasSubstr("Caf\u00E9 au lait"));
}

} // namespace
} // namespace ledgehop::test
