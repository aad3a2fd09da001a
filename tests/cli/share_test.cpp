#include "support/desktop.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

class ShareCommand : public testing::Test {
protected:
    ShareCommand() {
        home.write("map.txt", "P....G\n######\n");
        home.write("win.replay", "600 right\n");
    }

    Scratch home;
};

TEST_F(ShareCommand, TakesItsSiteFromTheFlagOrElseTheSettings) {
    const Ended without = run_game(home, {"share", "map.txt"});
    EXPECT_EQ(without.status, 2);
    EXPECT_THAT(without.err, HasSubstr("--site"));
    home.write("config/ledgehop/settings.toml", "version = 1\nsite = 'example.org/a/'\n[end]\n");
    EXPECT_THAT(run_game(home, {"share", "map.txt"}).out,
                testing::StartsWith("https://example.org/a/#stage=1."));
    EXPECT_THAT(run_game(home, {"share", "map.txt", "--site", "http://localhost/"}).out,
                testing::StartsWith("http://localhost/#stage=1."));
}

TEST_F(ShareCommand, RefusesAReplayThatDoesNotWin) {
    home.write("lose.replay", "60 left\n");
    const Ended ended =
        run_game(home, {"share", "map.txt", "--site", "x.org", "--replay", "lose.replay"});
    EXPECT_EQ(ended.status, 1);
    EXPECT_THAT(ended.err, HasSubstr("lose.replay: does not clear the stage"));
}

TEST_F(ShareCommand, PlayRefusesADamagedLinkBeforeItOpensAWindow) {
    const Ended ended = run_game(home, {"play", "https://x.org/#stage=1.eNrL1"});
    EXPECT_EQ(ended.status, 1);
    EXPECT_THAT(ended.err, HasSubstr("damaged or cut off"));
}

TEST_F(ShareCommand, LONG_ItsLinkPlaysInTheWindowAndGoesRoundThroughTheClipboard) {
    const Ended made =
        run_game(home, {"share", "map.txt", "--site", "x.org", "--replay", "win.replay"});
    home.write("config/ledgehop/settings.toml", "version = 1\nsite = 'y.org'\n[end]\n");
    const Desktop desktop{home};
    GameWindow window{home, desktop, {"edit", made.out}};
    ASSERT_TRUE(window.reaches("editor"));
    window.tap("l");
    ASSERT_TRUE(window.says("https://y.org/#stage=1."));
    window.tap("ctrl+o");
    ASSERT_TRUE(window.reaches("unsaved"));
    const auto choose = [&](const Words& keys, const char* screen) {
        for (const std::string& key : keys)
            window.tap(key);
        return window.reaches(screen);
    };
    ASSERT_TRUE(choose({"Down", "Return"}, "make"));
    ASSERT_TRUE(choose({"Escape"}, "title"));
    ASSERT_TRUE(choose({"Left", "Left", "Return"}, "packs"));
    ASSERT_TRUE(choose({"Tab", "Tab", "Tab", "Return"}, "prompt"));
    EXPECT_TRUE(choose({"ctrl+v", "Return"}, "play"));
}

} // namespace
} // namespace ledgehop::test
