#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Crumble, GivesWayAndComesBack) {
    Scene scene{"P.", //
                "e.", //
                "..", //
                "##"};
    scene.run(30);
    EXPECT_EQ(scene.on(), 1);
    scene.run(30);
    EXPECT_EQ(scene.player().box.bottom(), 96);
    EXPECT_TRUE(scene.run_until([&] { return scene.enemy().animation == "whole"; }));
}

TEST(Crumble, WaitsWhileThePlayerIsInItsCell) {
    Scene scene{"P..", //
                "e..", //
                "###"};
    scene.run(400);
    EXPECT_EQ(scene.enemy().animation, "gone");
    EXPECT_EQ(scene.deaths(), 0);
    scene.run(30, {.right = true});
    EXPECT_EQ(scene.enemy().animation, "whole");
}
