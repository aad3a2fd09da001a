#include "files/files.hpp"
#include "files/zip.hpp"
#include "support/driver.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

class Workshop : public testing::Test {
protected:
    /// The map fills the screen, so that their pixels are the same. Its enemy is at (688, 496).
    void open(const std::string& enemy, const std::vector<std::string>& places = {}) {
        const std::string air = repeated("0,", 29) + "0\n";
        launch.files.map =
            home.write("map.csv", repeated(air, 15) + "player" + repeated(",0", 20) + "," + enemy +
                                      repeated(",0", 8) + "\n" + repeated("1,", 29) + "1\n");
        launch.watch = true;
        driver.emplace(home, launch, places);
    }

    void write_drifter(const std::string& speed) const {
        home.write("speed.hpp", "#define SPEED " + speed);
    }

    [[nodiscard]] bool comes_to(const std::function<bool()>& condition) {
        return eventually([&] {
            driver->frames(2);
            return condition();
        });
    }

    [[nodiscard]] LogRecord enemy() const { return driver->records(1).back(); }

    void drag_first_slider(int from_x, int to_x) {
        driver->click({from_x, 86});
        driver->game.handle({EventType::pointer_moved, {to_x, 300}});
        driver->game.handle({EventType::release});
        driver->frames(8);
    }

    Scratch home;
    app::Launch launch = launch_in(home);
    std::optional<Driver> driver;
};

TEST_F(Workshop, LivesDoNotRunOutWhileWatching) {
    launch = launch_map(home, "P\n.\n");
    launch.watch = true;
    driver.emplace(home, launch);
    driver->frames(900);
    EXPECT_GT(count_events(driver->records(), "fall"), 6);
    EXPECT_EQ(driver->screen(), "play");
}

TEST_F(Workshop, ASavedSourceIsRebuiltAndABrokenOneLeavesTheLastBuildRunning) {
    write_drifter("1");
    open("drifter", {home.write("drifter.cpp", R"(#include <ledgehop/enemy.hpp>
        #include "speed.hpp"
        using namespace ledgehop;
        struct Drifter {
            static constexpr Kind kind{.name = "drifter"};
            void update(Body& body, Tick& tick) { body.velocity.x = SPEED; body.drift(tick.stage); }
        };
        LEDGEHOP_EXPORT(Drifter))")});
    write_drifter("oops");
    driver->frames(1);
    const std::size_t quads_before = driver->canvas.quads().size();
    ASSERT_TRUE(comes_to([&] { return !driver->game.data().registry.build_errors().empty(); }));
    EXPECT_THAT(driver->game.data().registry.build_errors(), HasSubstr("oops"));
    EXPECT_GT(driver->canvas.quads().size(), quads_before + 100) << "its letters are on screen";
    EXPECT_EQ(enemy()["vx"], 1);

    write_drifter("22");
    ASSERT_TRUE(comes_to([&] { return enemy()["vx"] == 22; }));
    EXPECT_EQ(driver->game.data().registry.build_errors(), "");
    EXPECT_EQ(driver->notices(), "Reloaded drifter.cpp\n");
}

TEST_F(Workshop, ALoopRepeatsAndAfterASaveShowsWhatTheNewCodeWouldHaveDone) {
    home.copy_in(fixture("glider_still"), "mods/glider.so");
    open("glider");
    driver->hold(Key::right, 20);
    driver->tap({Key::f6});
    driver->hold(Key::z, 30);
    const LogRecord at_end = driver->player();
    const double home_x = enemy()["x"];
    driver->tap({Key::f6});
    driver->hold(Key::left, 30 + 1 + 30);
    EXPECT_EQ(driver->player()["tick"], 50);
    EXPECT_EQ(driver->player()["x"], at_end["x"]);

    home.copy_in(fixture("glider_fast"), "mods/glider.so");
    ASSERT_TRUE(comes_to([&] { return !driver->notices().empty(); }));
    driver->frames(1);
    EXPECT_EQ(enemy()["x"], home_x + 2 * enemy()["tick"]) << "it has moved since tick 0";
    EXPECT_THAT(enemy()["tick"], testing::AllOf(testing::Gt(20), testing::Lt(26)));

    driver->tap({Key::f6});
    driver->frames(100);
    EXPECT_GT(driver->player()["tick"], 120);
}

TEST_F(Workshop, ALoopOutlivesABuildThatCrashesInIt) {
    home.copy_in(fixture("glider_still"), "mods/glider.so");
    open("glider");
    driver->frames(10);
    driver->tap({Key::f6});
    driver->frames(40);
    driver->tap({Key::f6});
    home.copy_in(fixture("glider_crashing"), "mods/glider.so");
    ASSERT_TRUE(comes_to([&] { return driver->notices().find("aborted") != std::string::npos; }));
    home.copy_in(fixture("glider_fast"), "mods/glider.so");
    ASSERT_TRUE(comes_to([&] { return driver->player()["tick"] < 20; }));
    driver->frames(25);
    EXPECT_GT(enemy()["tick"], 30);
}

TEST_F(Workshop, ASliderChangesItsKindLiveAndOneKeyWritesItIntoTheTuningFile) {
    launch.files.tunings = {home.write("t.toml", "# Mine\n[enemy.walker]\nspeed = 40 # px/s\n")};
    open("walker");
    driver->frames(1);
    driver->click({688, 496});
    drag_first_slider(150, 900);
    EXPECT_EQ(enemy()["vx"], -120);
    drag_first_slider(150, 900);
    EXPECT_EQ(enemy()["vx"], -360) << "a second drag goes further";
    driver->tap({Key::f7});
    EXPECT_EQ(home.read("t.toml"), "# Mine\n[enemy.walker]\nspeed = 360 # px/s\n");

    home.write("t.toml", "[enemy.walker]\nspeed = 7\n");
    driver->frames(10);
    EXPECT_EQ(std::abs(enemy()["vx"]), 7) << "an edit of the file wins";
}

TEST_F(Workshop, ThePlayersSlidersWorkByKeysAndOutlastASavedMap) {
    open("0");
    driver->frames(1);
    driver->click({16, 496});
    driver->tap({Key::page_down, Key::minus, Key::minus});
    driver->frames(8);
    home.write("map.csv", "coin" + home.read("map.csv").substr(1));
    driver->hold(Key::right, 40);
    EXPECT_EQ(driver->notices(), "Reloaded map.csv\n");
    EXPECT_EQ(driver->player()["vx"], 250);
    driver->tap({Key::f7});
    EXPECT_EQ(home.read("map.tuning.toml"), "[player]\nmax_speed = 250\n");
}

TEST_F(Workshop, ASlidersChangeOutlastsARestart) {
    open("0");
    driver->frames(1);
    driver->click({16, 496});
    driver->tap({Key::page_down, Key::minus, Key::minus});
    driver->frames(8);
    driver->tap({Key::escape, Key::down, Key::enter});
    driver->hold(Key::right, 40);
    EXPECT_LT(driver->player()["tick"], 45);
    EXPECT_EQ(driver->player()["vx"], 250);
}

TEST_F(Workshop, ABrokenModuleOfAPackLeavesItsLastVersionRunning) {
    home.write("p/pack.toml", "version = 1\n[[stage]]\nfile = 'a.csv'");
    home.write("p/a.csv", "player,0,walker\n1,1,1\n");
    home.copy_in(module_fixture("bundled/walker"), "p/plugins/walker.wasm");
    launch.packs = {{"packs/p", packs::read_pack(home / "p")}};
    launch.watch = true;
    driver.emplace(home, launch);
    driver->tap({Key::enter, Key::enter});
    home.write("p/plugins/walker.wasm", "junk");
    ASSERT_TRUE(comes_to([&] { return !driver->notices().empty(); }));
    EXPECT_THAT(driver->notices(), HasSubstr("is not a WebAssembly module"));
    EXPECT_THAT(driver->notices(), testing::Not(HasSubstr("Reloaded")));
}

TEST_F(Workshop, AZippedPackIsPlayedWithItsOwnKindAndItsProgressIsKept) {
    const std::string file = home.write(
        "p.zip", files::make_zip({{"pack.toml",
                                   "version = 1\nrequires = ['unruly']\n[[stage]]\nfile = 'a.csv'"},
                                  {"a.csv", "unruly,player,0,goal\n1,1,1,1\n"},
                                  {"plugins/u.wasm", files::read_file(module_fixture("unruly"))}}));
    launch.packs = {{"packs/p", packs::read_pack(file)}};
    driver.emplace(home, launch);
    driver->tap({Key::enter, Key::enter});
    driver->hold(Key::right, 120);
    EXPECT_EQ(driver->screen(), "stage clear");
    EXPECT_EQ(enemy().text("kind"), "unruly");
    EXPECT_THAT(home.read("data/progress.toml"), HasSubstr("packs/p"));
    EXPECT_THAT(home.read("data/last.replay"), HasSubstr("p.zip/a.csv"));
}

} // namespace
} // namespace ledgehop::test
