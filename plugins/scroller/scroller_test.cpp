#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

namespace {

Scene scrolling_field(const std::string& row, const std::string& settings = "speed=120") {
    return {{row + std::string(80 - row.size(), '.'), std::string(80, '#')},
            {.legend = {{'e', "scroller " + settings}}}};
}

} // namespace

TEST(Scroller, WaitsForThePlayerAndThenForItsDelay) {
    Scene scene = scrolling_field("P.......e");
    scene.run(200);
    EXPECT_TRUE(scene.sounds().empty());
    ASSERT_TRUE(scene.run_until([&] { return !scene.sounds().empty(); }, {.right = true}));
    scene.run(59 + 30);
    EXPECT_NEAR(scene.watched("travelled"), 60, 0.1);
}

TEST(Scroller, KeepsThePlayerBetweenTheEdgesOfTheView) {
    Scene scene = scrolling_field("Pe");
    scene.run(160);
    EXPECT_EQ(scene.player().box.x, 200);
    scene.run(420, {.right = true});
    EXPECT_EQ(scene.player().box.right(), 1040 + 960);
    EXPECT_EQ(scene.deaths(), 0);
}

TEST(Scroller, CostsALifeWhenAWallKeepsThePlayerBehind) {
    Scene scene = scrolling_field("Pe...#");
    ASSERT_TRUE(scene.run_until(Event::hurt));
    EXPECT_GT(scene.watched("travelled"), 5 * tile_size);
    EXPECT_EQ(scene.deaths(), 1);
}

TEST(Scroller, CostsALifeWhenItClimbsOutOfSight) {
    std::vector<std::string> rows(40, "....");
    rows[38] = "Pe..";
    rows[39] = "####";
    Scene scene{rows, {.legend = {{'e', R"(scroller path="0,-30")"}}}};
    ASSERT_TRUE(scene.run_until(Event::hurt));
    EXPECT_NEAR(scene.watched("travelled"), 78, 2);
}

TEST(Scroller, StartsAgainWithTheCheckpointInTheMiddle) {
    Scene scene = scrolling_field("Pe" + std::string(23, '.') + "C");
    ASSERT_TRUE(scene.run_until(Event::checkpoint));
    scene.run(50, {.retry = true});
    EXPECT_NEAR(scene.watched("travelled") + 480, scene.player().box.center().x, 8);
}

TEST(Scroller, BacksUpToACheckpointThatWasTakenAtTheEdgeOfTheView) {
    std::vector<std::string> rows(40, "....");
    rows[38] = "PeC.";
    rows[39] = "####";
    Scene scene{rows, {.legend = {{'e', R"(scroller path="0,-30" speed=30)"}}}};
    ASSERT_TRUE(
        scene.run_until([&] { return scene.tick() > 60 && scene.watched("travelled") > 56; }));
    ASSERT_TRUE(scene.run_until(Event::checkpoint, {.right = true}));
    scene.run(50, {.retry = true});
    EXPECT_LT(scene.watched("travelled"), 8);
}

TEST(Scroller, MovesOnlyWhileItsSignalIsOn) {
    Scene scene = scrolling_field("Pe", "signal=1 delay=0 speed=60");
    scene.run(30);
    scene.set_signal(1, true);
    scene.run(30);
    EXPECT_NEAR(scene.watched("travelled"), 30, 0.1);
}

TEST(Scroller, LetsGoForGoodAtTheEndOfItsPath) {
    Scene scene = scrolling_field("Pe.........C", "dx=20");
    ASSERT_TRUE(scene.run_until(Event::vanish));
    ASSERT_TRUE(scene.run_until(Event::checkpoint, {.right = true}));
    scene.run(50, {.retry = true});
    EXPECT_FALSE(scene.alive());
}
