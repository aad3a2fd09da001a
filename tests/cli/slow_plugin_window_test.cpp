#include "support/desktop.hpp"
#include "support/games.hpp"

#include <gtest/gtest.h>

namespace ledgehop::test {
namespace {

/// The plugin's third tick would take ten minutes.
class WindowInASlowTick : public testing::Test {
protected:
    Scratch home;
    Desktop desktop{home};
    GameWindow window{home,
                      desktop,
                      {"play",
                       home.write("slow.csv", "player" + repeated(",0,sleeper", 2000) + "\n1\n"),
                       "--plugins", fixture("sleeper")}};
};

TEST_F(WindowInASlowTick, EscapePauses) {
    ASSERT_TRUE(window.says("falling asleep"));
    window.tap("Escape");
    EXPECT_TRUE(window.reaches("pause"));
}

TEST_F(WindowInASlowTick, ARequestToStopEndsTheGame) {
    ASSERT_TRUE(window.says("falling asleep"));
    EXPECT_EQ(window.close().status, 0);
}

} // namespace
} // namespace ledgehop::test
