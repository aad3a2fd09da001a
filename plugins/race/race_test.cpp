#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

namespace {

Scene race_track(const std::string& row, const std::string& settings) {
    return {{row + std::string(20 - row.size(), '.'), std::string(20, '#')},
            {.legend = {{'e', "race " + settings}}}};
}

} // namespace

TEST(Race, ShowsNoClockBeforeTheStart) {
    Scene scene = race_track("P.e", "dx=10");
    scene.run(700);
    EXPECT_TRUE(scene.drawings("text").empty());
}

TEST(Race, CountsDownOnTheScreenAndTurnsItsSignalOnAtTheFinish) {
    Scene scene = race_track("P.e", R"(path="10,0" limit=120)");
    ASSERT_TRUE(scene.run_until([&] { return scene.player().box.x > 96; }, {.right = true}));
    ASSERT_TRUE(scene.run_until([&] { return scene.watched("time") == 30; }, {.right = true}));
    EXPECT_EQ(scene.drawings("text").at(0).text, "01.50");
    EXPECT_TRUE(scene.drawings("text").at(0).on_screen);
    EXPECT_FALSE(scene.signal(1));
    scene.run(60, {.right = true});
    EXPECT_TRUE(scene.signal(1));
    scene.run(120);
    EXPECT_TRUE(scene.drawings("text").empty());
}

TEST(Race, CanBeRunAgainAfterItIsLost) {
    Scene scene = race_track("P.e", "dx=10 limit=90");
    scene.run(30, {.right = true});
    scene.run(90);
    scene.run(90, {.right = true});
    EXPECT_EQ(scene.sounds().back(), "buzzer");
    EXPECT_FALSE(scene.signal(1));
    scene.run(160, {.left = true});
    scene.run(120, {.right = true});
    EXPECT_TRUE(scene.signal(1));
}

TEST(Race, CountsUpIfItHasNoLimit) {
    Scene scene = race_track("P.e", "limit=0");
    scene.run(30, {.right = true});
    ASSERT_TRUE(scene.run_until([&] { return scene.watched("time") == 90; }));
    EXPECT_EQ(scene.drawings("text").at(0).text, "01.50");
}

TEST(Race, HasItsWholeTimeAgainFromACheckpoint) {
    Scene scene = race_track("P.e....C", "dx=14 limit=120 deadly=true");
    ASSERT_TRUE(scene.run_until(Event::checkpoint, {.right = true}));
    ASSERT_TRUE(scene.run_until(Event::hurt));
    scene.run(46);
    EXPECT_EQ(scene.watched("time"), 1);
    scene.run(90, {.right = true});
    EXPECT_TRUE(scene.signal(1));
    EXPECT_EQ(scene.deaths(), 1);
}
