#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Lantern, HangsFromACeilingUnlessItStandsOnTheGround) {
    const Scene scene{"###", //
                      "...", //
                      "e..", //
                      "..e", //
                      "###"};
    const std::vector<SceneDrawing> cords = scene.drawings("line");
    ASSERT_EQ(cords.size(), 1);
    EXPECT_EQ(cords[0].from, (Point{16, 31}));
    EXPECT_EQ(scene.drawings("light").size(), 2);
}

TEST(Lantern, IsLitByATouchAndLightsTheOthersOfItsSignal) {
    Scene scene{{"P.e#e", "#####"}, {.legend = {{'e', "lantern lit=false signal=5"}}}};
    EXPECT_LT(scene.drawings("light").at(1).size, 50);
    scene.run(60, {.right = true});
    EXPECT_TRUE(scene.signal(5));
    EXPECT_NEAR(scene.drawings("light").at(1).size, 176, 5);
    EXPECT_EQ(scene.sounds(), std::vector<std::string>{"kindle"});
}

TEST(Lantern, IsStillCarriedAfterADeathOnlyIfTakenBeforeTheCheckpoint) {
    for (const bool is_kept : {true, false}) {
        Scene scene{{is_kept ? "P.e.C......" : "P.C.e......", "###########"},
                    {.legend = {{'e', "lantern portable=true"}}}};
        const auto gap = [&] {
            return scene.drawings("light").at(0).from.x - scene.player().box.center().x;
        };
        scene.run(90, {.right = true});
        EXPECT_EQ(gap(), 20);
        scene.run(50, {.retry = true});
        EXPECT_EQ(gap(), is_kept ? 20 : 2 * tile_size);
    }
}
