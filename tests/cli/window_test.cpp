#include "base/hash.hpp"
#include "paint/images/png.hpp"
#include "saves/replay.hpp"
#include "support/desktop.hpp"
#include "support/log_records.hpp"
#include "support/mix.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <csignal>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

class RealWindow : public testing::Test {
protected:
    [[nodiscard]] std::vector<LogRecord> records(int id) const {
        return records_of(home.read("log"), id);
    }

    [[nodiscard]] bool logs(const std::string& text) const {
        return eventually([&] { return home.read("log").find(text) != std::string::npos; });
    }

    /// Against the wall, and then over it and on to the goal, past a walker on a ledge above.
    void write_pack() const {
        home.write("pack/a.txt", "......w..\n.....###.\n.........\n.........\n.........\n........."
                                 "\n.........\nP..#..o.G\n#########\n");
        home.write("pack/b.txt", "P.......G\n#########\n");
        home.write("pack/pack.toml",
                   "version = 1\n[[stage]]\nfile = 'a.txt'\n[[stage]]\nfile = 'b.txt'\n");
    }

    void play_to_the_goal(const GameWindow& window) const {
        window.send({"keydown", "Right"});
        ASSERT_TRUE(logs("\"wall\""));
        window.send({"keydown", "z"});
        ASSERT_TRUE(window.reaches("stage clear"));
        window.send({"keyup", "z", "keyup", "Right"});
    }

    Scratch home;
    Desktop desktop{home};
};

TEST_F(RealWindow, LONG_GoesFromTheTitleToTheGoalAndFindsItsProgressAfterARestart) {
    write_pack();
    GameWindow first{home, desktop, {"play", "pack", "--trace", "log"}};
    EXPECT_EQ(first.screen(), "title");
    first.send({"key", "Return", "Return"});
    play_to_the_goal(first);
    EXPECT_TRUE(records(0).back().has_event("goal"));
    EXPECT_EQ(records(1).back().text("kind"), "walker");
    first.tap("Escape");
    ASSERT_TRUE(first.reaches("stage select"));
    first.send({"key", "Escape", "Up", "Return"});
    const Ended ended = first.process().wait();
    EXPECT_EQ(ended.status, 0);
    const std::size_t silent = ended.err.find("no sound device");
    EXPECT_NE(silent, std::string::npos);
    EXPECT_EQ(silent, ended.err.rfind("no sound device"));

    // Stage select now opens on the second stage, which has no walker.
    const GameWindow second{home, desktop, {"play", "pack", "--trace", "log"}};
    second.send({"key", "Return", "Return"});
    ASSERT_TRUE(logs("\"tick\":2,"));
    EXPECT_TRUE(records(1).empty());
}

TEST_F(RealWindow, TheAdventureOpensAndAScreenshotIsOfTheWholeScreen) {
    GameWindow window{home, desktop, {"--trace", "log"}};
    window.send({"key", "Return", "Return", "Escape", "F1"});
    ASSERT_TRUE(logs("\"tick\":30,"));
    window.tap("F12");
    ASSERT_TRUE(window.says("Saved "));
    EXPECT_EQ(paint::load_png(home / "data/ledgehop/screenshots/ledgehop-1.png").size(),
              (Size{960, 540}));
    EXPECT_THAT(window.close().err, HasSubstr("first frame: 1 draw calls"));
}

TEST_F(RealWindow, LONG_ARecordingMadeByKeyPressesAndARewindGivesTheSameFinalHashInSim) {
    write_pack();
    GameWindow window{
        home, desktop, {"play", "pack/a.txt", "--trace", "log", "--record", "run.replay"}};
    ASSERT_TRUE(logs("\"tick\":30,"));
    ASSERT_TRUE(eventually([&] {
        window.send({"keydown", "x", "sleep", "0.1", "keyup", "x"});
        return home.read("log").find("\"take\":1") != std::string::npos;
    }));
    play_to_the_goal(window);
    ASSERT_EQ(window.close().status, 0);

    const Ended again = run_game(home, {"sim", "pack/a.txt", "--replay", "run.replay"});
    EXPECT_EQ(again.status, 0) << again.err;
    EXPECT_EQ(parse_log(again.out).at(0).text("outcome"), "cleared");
    const saves::RecordingInfo info = saves::read_replay(home / "run.replay").recording.value();
    EXPECT_EQ(parse_log(again.out).at(0).text("hash"), base::to_hex(info.marks.back().hash));
    EXPECT_EQ(home.read("data/ledgehop/last.replay"), home.read("run.replay"));
}

TEST_F(RealWindow, ALibraryReplacedMidStageTakesOverTheBodiesWhereTheyStood) {
    home.copy_in(fixture("glider_crashing"), "mods/glider.so");
    home.write("map.csv", "glider,0,0,0,0,0,0,0,0\nplayer,0,0,0,0,0,0,0,0\n1,1,1,1,1,1,1,1,1\n");
    GameWindow window{
        home, desktop, {"play", "map.csv", "--plugins", "mods", "--watch", "--trace", "log"}};
    ASSERT_TRUE(window.says("enemy 'glider' failed in update at tick 30"));

    home.copy_in(fixture("glider_still"), "mods/glider.so");
    ASSERT_TRUE(window.says("Reloaded glider.so"));
    ASSERT_TRUE(eventually([&] { return records(1).size() > 29; }));
    EXPECT_EQ(records(1).back()["x"], 2 + 29 * 2);
    EXPECT_EQ(records(1).back()["vx"], 0);

    home.copy_in(fixture("glider_fast"), "mods/glider.so");
    EXPECT_TRUE(eventually([&] { return records(1).back()["x"] > 2 + 29 * 2; }));
    EXPECT_EQ(window.close().status, 0);
}

TEST_F(RealWindow, PausesWhenAnotherWindowTakesTheFocus) {
    write_pack();
    const GameWindow first{home, desktop, {"play", "pack/a.txt", "--trace", "log"}};
    ASSERT_TRUE(logs("\"tick\":5,"));
    const GameWindow second{home, desktop, {"play", "pack/b.txt"}};
    EXPECT_TRUE(first.reaches("pause"));
}

TEST_F(RealWindow, FullScreenDoesNotPauseLeavesNoKeyStuckAndIsRemembered) {
    home.write("map.txt", "P" + std::string(900, '.') + "\n" + std::string(901, '#'));
    GameWindow window{home, desktop, {"play", "map.txt", "--trace", "log"}};
    window.send({"keydown", "Right"});
    ASSERT_TRUE(logs("\"vx\":270.0"));
    window.send({"key", "F11", "keyup", "Right"});
    EXPECT_TRUE(eventually([&] { return records(0).back()["vx"] == 0; }));
    EXPECT_EQ(window.screen(), "play");
    EXPECT_THAT(home.read("config/ledgehop/settings.toml"), HasSubstr("full_screen = true"));
    EXPECT_EQ(window.close().status, 0);
}

TEST_F(RealWindow, KeepsItsSizeThroughFullScreenAndARestart) {
    write_pack();
    GameWindow first{home, desktop, {"play", "pack/b.txt", "--trace", "log"}};
    const auto becomes = [&](const std::string& geometry) {
        return eventually([&] { return first.geometry() == geometry; });
    };
    first.send({"search", "--name", "Ledgehop", "windowsize", "--sync", "800", "500"});
    first.tap("F11");
    ASSERT_TRUE(becomes("0,0 1280x720"));
    first.send({"search", "--name", "Ledgehop", "windowfocus", "--sync", "key", "F11"});
    ASSERT_TRUE(becomes("240,110 800x500"));
    first.send({"search", "--name", "Ledgehop", "windowsize", "--sync", "700", "400"});
    const std::size_t ticks = records(0).size();
    ASSERT_TRUE(
        eventually([&] { return records(0).size() > ticks + 12 || first.screen() == "pause"; }));
    first.close();
    EXPECT_EQ((GameWindow{home, desktop, {}}.geometry()), "290,160 700x400");
}

TEST_F(RealWindow, OpensOnThePrimaryMonitor) {
    for (const Words& monitor : {Words{"left", "480/100x720/100+0+0", "screen"},
                                 {"*right", "800/100x600/100+480+0", "none"}})
        ASSERT_EQ(run(home, {"xrandr", "--setmonitor", monitor[0], monitor[1], monitor[2]},
                      {desktop.variable()})
                      .status,
                  0);
    EXPECT_EQ((GameWindow{home, desktop, {}}.geometry()), "505,89 750x421");
}

TEST_F(RealWindow, KeysGoByTheirPlaceWhereTheLayoutHasNoLatinLetters) {
    write_pack();
    for (const char* layout : {"ru", "gr"}) {
        const GameWindow window{home, desktop, {"play", "pack/b.txt", "--trace", "log"}};
        window.tap(
            "Shift_L"); // The first key of xdotool's keyboard brings back the server's layout.
        ASSERT_EQ(run(home, {"setxkbmap", layout}, {desktop.variable()}).status, 0);
        ASSERT_TRUE(logs("\"tick\":5,"));
        window.tap("52"); // The code of the key where a US keyboard has Z.
        EXPECT_TRUE(logs("\"jump\"")) << layout;
    }
}

TEST_F(RealWindow, SaysWhatAmongThePacksIsNoPackAndItsMenusTakeTheMouse) {
    home.write("data/ledgehop/packs/mine.zip", "");
    home.write("data/ledgehop/packs/.DS_Store", "");
    GameWindow window{home, desktop, {}};
    window.send({"search", "--name", "Ledgehop", "mousemove", "--window", "%1", "480", "510",
                 "click", "1"});
    EXPECT_TRUE(window.reaches("options"));
    EXPECT_THAT(window.close().err, testing::AllOf(HasSubstr("mine.zip: is not a zip archive"),
                                                   testing::Not(HasSubstr("DS_Store"))));
}

TEST_F(RealWindow, KillingTheGameLeavesNoWorker) {
    write_pack();
    GameWindow window{home, desktop, {"play", "pack/a.txt"}};
    // Just after starting, the game can have another child for a moment.
    std::vector<pid_t> workers;
    ASSERT_TRUE(eventually([&] {
        workers = children_of(window.process().id());
        return workers.size() == 1;
    }));
    window.process().end_with(SIGKILL);
    EXPECT_TRUE(eventually([&] { return !is_alive(workers[0]); }));
}

TEST_F(RealWindow, LONG_MusicAndEffectsEachSoundAndTogetherDoNotClip) {
    home.write("noisy.txt", "..o.oo.o.\n..o.oo.o.\nPooCwSoGo\n#########\n");
    home.write("noisy.replay", "2\n8 right jump\n100 right");
    const auto peak_at = [&](int music, int effects) {
        home.write("config/ledgehop/settings.toml",
                   "version = 1\nmusic_volume = " + std::to_string(music) +
                       "\neffects_volume = " + std::to_string(effects) + "\n[end]\n");
        GameWindow window{home,
                          desktop,
                          {"play", "noisy.txt", "--replay", "noisy.replay", "--trace", "log"},
                          into_a_mix};
        EXPECT_TRUE(logs("\"checkpoint\""));
        EXPECT_TRUE(mix_goes_on(home));
        EXPECT_THAT(window.close().err, testing::Not(HasSubstr("warning")));
        return peak_of_mix(home);
    };
    EXPECT_LT(peak_at(0, 0), 0.001);
    EXPECT_GT(peak_at(100, 0), 0.05);
    EXPECT_GT(peak_at(0, 100), 0.05);
    EXPECT_LT(peak_at(100, 100), 1.0);
}

TEST(Display, OneWithoutRandrGetsAWindowOfTheUsualSize) {
    const Scratch home;
    const Desktop desktop{home, {"-extension", "RANDR"}};
    EXPECT_EQ((GameWindow{home, desktop, {}}.geometry()), "160,90 960x540");
}

TEST(Display, OneWithoutGlxGetsAMessageAndNoCrash) {
    const Scratch home;
    const Desktop desktop{home, {"-extension", "GLX"}};
    const Ended ended =
        run(home, {game_program()}, {desktop.variable(), "LSAN_OPTIONS=detect_leaks=0"});
    EXPECT_EQ(ended.status, 1);
    EXPECT_THAT(ended.err, HasSubstr("has no OpenGL"));
}

} // namespace
} // namespace ledgehop::test
