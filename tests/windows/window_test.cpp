#include "support/log_records.hpp"
#include "support/mix.hpp"
#include "windows/wine.hpp"

namespace ledgehop::test {
namespace {

using WindowOnWindows = OnWindows;

TEST_F(WindowOnWindows, TakesKeysSoundsAndSavesInTheUsersFolder) {
    home.write("面 1/a.txt", "P.o.....G\n#########\n");
    home.write("面 1/pack.toml", "version = 1\n[[stage]]\nfile = 'a.txt'\n");
    GameWindow window = open({"play", "面 1"}, into_a_mix);
    EXPECT_EQ(window.screen(), "title");
    window.send({"key", "--delay", "300", "Return", "Return", "keydown", "Right"});
    EXPECT_TRUE(window.reaches("stage clear"));
    window.send({"keyup", "Right"});
    EXPECT_TRUE(mix_goes_on(home));
    EXPECT_EQ(window.close().status, 0);
    EXPECT_GT(peak_of_mix(home), 0.05);
    EXPECT_THAT(home.read(wine().saves() / "progress.toml"), testing::HasSubstr("a.txt"));
}

TEST_F(WindowOnWindows, ADllThatIsRebuiltWhileLoadedTakesOver) {
    const char* const glider = "tests/fixtures/glider.cpp";
    build_dll(glider, "敵 の/glider.dll", "#define SPEED 120\n#define CRASH_AT 30");
    home.write("map.csv", "glider,0,0,0,0,0,0,0,0\nplayer,0,0,0,0,0,0,0,0\n1,1,1,1,1,1,1,1,1\n");
    GameWindow window =
        open({"play", "map.csv", "--plugins", "敵 の", "--watch", "--trace", "log"});
    ASSERT_TRUE(window.says("enemy 'glider' failed in update at tick 30"));

    // By a program of Windows, which a lock would stop.
    build_dll(glider, "rebuilt.dll", "#define SPEED 120");
    ASSERT_EQ(run(home, {"wine", "cmd", "/c", "copy", "/y", "rebuilt.dll", "敵 の\\glider.dll"},
                  wine().environment())
                  .status,
              0);
    ASSERT_TRUE(window.says("Reloaded glider.dll"));
    EXPECT_TRUE(
        eventually([&] { return records_of(home.read("log"), 1).back()["x"] > 2 + 29 * 2; }));
    EXPECT_EQ(window.close().status, 0);
}

TEST_F(WindowOnWindows, OpensFromTheProgramThatHasNoConsole) {
    const fs::path launcher = wine().unpacked() / "Play Ledgehop.exe";
    EXPECT_THAT(run(home, {"x86_64-w64-mingw32-objdump", "-p", launcher}).out,
                testing::HasSubstr("(Windows GUI)"));
    home.write("落とした 面.txt", "P.......G\n#########\n");
    const Process playing{
        home, {"wine", launcher, "落とした 面.txt", "--trace", "log"}, wine().environment()};
    EXPECT_TRUE(logs("\"tick\":5,"));
    run(home, {"wine", "taskkill", "/im", "ledgehop.exe"}, wine().environment());
    EXPECT_TRUE(eventually([&] { return !is_alive(playing.id()); }));
}

} // namespace
} // namespace ledgehop::test
