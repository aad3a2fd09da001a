#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Laser, HurtsAlongItsBeamAtAnyAngle) {
    Scene scene{{"e....", //
                 ".....", //
                 ".....", //
                 "P....", //
                 "#####"},
                {.legend = {{'e', "laser angle=0.125"}}}};
    scene.run(30);
    EXPECT_EQ(scene.deaths(), 0);
    ASSERT_TRUE(scene.run_until(Event::hurt, {.right = true}));
    EXPECT_NEAR(scene.player().box.right(), 3 * tile_size, 6);
}

TEST(Laser, StopsAtAWallOrACrate) {
    for (const char* row : {"e..#.P", "e..c.P"}) {
        Scene scene{{row, "######"}, {.legend = {{'c', "crate"}}}};
        scene.run(60);
        EXPECT_EQ(scene.deaths(), 0);
        EXPECT_NEAR(scene.drawings("line").at(0).to.x, 3 * tile_size, 2);
    }
}

TEST(Laser, WarnsBeforeEachPulse) {
    Scene scene{{"e...P", "#####"}, {.legend = {{'e', "laser on=30 off=100 phase=100"}}}};
    scene.run(63);
    EXPECT_TRUE(scene.drawings("line").empty());
    scene.run(1);
    EXPECT_EQ(scene.drawings("line").size(), 1);
    EXPECT_EQ(scene.sounds(), std::vector<std::string>{"charge"});
    ASSERT_TRUE(scene.run_until(Event::hurt));
    EXPECT_EQ(scene.tick(), 100);
}

TEST(Laser, WindsUpAfterItsSignalComesOn) {
    Scene scene{{"e...P", "#####"}, {.legend = {{'e', "laser signal=2 wind_up=20"}}}};
    scene.run(50);
    scene.set_signal(2, true);
    ASSERT_TRUE(scene.run_until(Event::hurt));
    EXPECT_EQ(scene.tick(), 71);
}

TEST(Laser, IsSwitchedOffByItsSignalIfInverted) {
    Scene scene{{"e....", "#####"}, {.legend = {{'e', "laser signal=2 inverted=true"}}}};
    EXPECT_FALSE(scene.drawings("line").empty());
    scene.set_signal(2, true);
    scene.run(1);
    EXPECT_TRUE(scene.drawings("line").empty());
}

TEST(Laser, TurnsClockwiseIfItFacesRight) {
    Scene scene{{"...", ".e.", "..."}, {.legend = {{'e', "laser facing=right period=80 reach=1"}}}};
    scene.run(20);
    EXPECT_EQ(scene.drawings("line").at(0).to, (Point{48, 80}));
}

TEST(Laser, SweepsToEachSideOfItsAngle) {
    Scene scene{{"...", ".e.", "..."},
                {.legend = {{'e', "laser angle=0.25 sweep=0.25 period=80 reach=1"}}}};
    scene.run(20);
    EXPECT_EQ(scene.drawings("line").at(0).to, (Point{80, 48}));
    scene.run(40);
    EXPECT_EQ(scene.drawings("line").at(0).to, (Point{16, 48}));
}
