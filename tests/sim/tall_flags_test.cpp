#include "support/games.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

/// The player runs along a floor of that tile, over a flag and a goal.
Scene run_over(char floor, const std::string& tuning) {
    Scene scene = probe_scene(
        {"P.........", std::string(10, floor), "..........", "...C...G..", "##########"}, {},
        tuning);
    scene.run(90, right);
    return scene;
}

const std::string tall_flags = "[player]\ntall_flags = true\n";

TEST(TallFlags, CountFromAnyHeightAndThroughPlatforms) {
    const Scene tall = run_over('=', tall_flags);
    EXPECT_EQ(tall.count(Event::checkpoint), 1);
    EXPECT_EQ(tall.count(Event::goal), 1);
    const Scene usual = run_over('=', "");
    EXPECT_EQ(usual.count(Event::checkpoint) + usual.count(Event::goal), 0);
}

TEST(TallFlags, EndAtACeiling) {
    const Scene scene = run_over('#', tall_flags);
    EXPECT_EQ(scene.count(Event::checkpoint) + scene.count(Event::goal), 0);
}

TEST(TallFlags, ReachAboveTheTopOfTheMap) {
    Scene scene = probe_scene({"P..G....", "########"}, {}, tall_flags);
    scene.player().box.y = -500;
    scene.run(30, right);
    EXPECT_LT(scene.player().box.bottom(), 0);
    EXPECT_EQ(scene.count(Event::goal), 1);
}

} // namespace
} // namespace ledgehop::test
