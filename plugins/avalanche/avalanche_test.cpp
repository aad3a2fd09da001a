#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

using namespace ledgehop;

namespace {

Scene slope(const std::string& start, const std::string& settings = "") {
    return {{start + std::string(120 - start.size(), '.'), std::string(120, '#')},
            {.legend = {{'a', "avalanche facing=right " + settings}}}};
}

} // namespace

TEST(Avalanche, WaitsUntilThePlayerHasPassedIt) {
    Scene scene = slope("P.a");
    scene.run(600);
    EXPECT_TRUE(scene.sounds().empty());
    scene.run(40, {.right = true});
    EXPECT_EQ(scene.sounds(), std::vector<std::string>{"rumble"});
}

TEST(Avalanche, KeepsUpWithARunnerButNeverCatchesOne) {
    Scene scene = slope("P.a");
    scene.run(600, {.right = true});
    EXPECT_NEAR(scene.watched("gap"), 340, 10);
    EXPECT_EQ(scene.deaths(), 0);
}

TEST(Avalanche, BuriesOneWhoStopsAndStartsAgainWellBehindTheCheckpoint) {
    Scene scene = slope("P.a..............................C");
    ASSERT_TRUE(scene.run_until(Event::checkpoint, {.right = true}));
    ASSERT_TRUE(scene.run_until([&] { return scene.deaths() == 1; }));
    scene.run(50);
    EXPECT_GT(scene.watched("gap"), 480);
    scene.run(120);
    EXPECT_EQ(scene.deaths(), 1);
}

TEST(Avalanche, SettlesAfterItsLength) {
    Scene scene = slope("P.a", "length=10");
    scene.run(100, {.right = true});
    ASSERT_TRUE(scene.run_until(Event::vanish));
    EXPECT_EQ(scene.deaths(), 0);
}

TEST(Avalanche, RunsLeftIfItFacesLeft) {
    Scene scene{{"....P.a", "#######"}, {.legend = {{'a', "avalanche facing=left"}}}};
    ASSERT_TRUE(scene.run_until(Event::hurt));
    EXPECT_GT(scene.tick(), 120);
}
