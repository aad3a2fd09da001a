#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Lava, CostsALifeWhateverTheHearts) {
    Scene scene{{"P.....", //
                 "#...e#", //
                 "######"},
                {.tuning = "[player]\nhearts = 3"}};
    ASSERT_TRUE(scene.run_until(Event::hurt, {.right = true}));
    EXPECT_EQ(scene.deaths(), 1);
}

TEST(Lava, FillsItsPitOnceHoweverManyCellsHoldIt) {
    for (const char* row : {"#.e.#", "#eee#"}) {
        const Scene scene{row, row, "#####"};
        EXPECT_EQ(scene.enemies().size(), 1);
        const SceneDrawing depths = scene.drawings("tiled").at(0);
        EXPECT_EQ(depths.from, (Point{32, 32}));
        EXPECT_EQ(depths.to, (Point{128, 64}));
    }
}

TEST(Lava, FlowsRoundBlocksWithinItsWidth) {
    const Scene scene{{"..#e..", "######"}, {.legend = {{'e', "lava left=2 width=4"}}}};
    const std::vector<SceneDrawing> stretches = scene.drawings("tiled");
    ASSERT_EQ(stretches.size(), 2);
    EXPECT_EQ(stretches.front().from.x, tile_size);
    EXPECT_EQ(stretches.front().to.x, 2 * tile_size);
    EXPECT_EQ(stretches.back().from.x, 3 * tile_size);
    EXPECT_EQ(stretches.back().to.x, 5 * tile_size);
    EXPECT_FALSE(scene.drawings("light").empty());
}

TEST(Lava, BurnsEnemies) {
    Scene scene{"...w.", //
                ".....", //
                "e....", //
                "#####"};
    ASSERT_TRUE(scene.run_until(Event::defeat));
    EXPECT_FALSE(scene.alive(1));
}

TEST(Lava, RisesWhileItsSignalIsOnAndThenGoesBack) {
    Scene scene{{".", ".", ".", "e", "#"},
                {.legend = {{'e', "lava rise=2 speed=120 delay=0 signal=4"}}}};
    const int start = scene.enemy().box.y;
    scene.run(60);
    scene.set_signal(4, true);
    scene.run(10);
    EXPECT_EQ(scene.enemy().box.y, start - 20);
    scene.run(60);
    EXPECT_EQ(scene.enemy().box.y, start - 2 * tile_size);
    scene.set_signal(4, false);
    scene.run(60);
    EXPECT_EQ(scene.enemy().box.y, start);
}

TEST(Lava, IsHarmlessOnceItHasSunkAway) {
    Scene scene{{"P...", "#e..", "####"}, {.legend = {{'e', "lava rise=-9 delay=0"}}}};
    scene.run(60);
    scene.run(60, {.right = true});
    EXPECT_EQ(scene.deaths(), 0);
    EXPECT_TRUE(scene.drawings().empty());
}

TEST(Lava, WaitsFourTilesBelowTheCheckpointAfterADeath) {
    std::vector<std::string> rows(12, "....");
    rows[1] = "P.C.";
    rows[2] = "====";
    rows[11] = "e...";
    Scene scene{rows, {.legend = {{'e', "lava rise=11 speed=120"}}}};
    ASSERT_TRUE(scene.run_until([&] { return scene.enemy().box.y < 4 * tile_size; }));
    ASSERT_TRUE(scene.run_until(Event::checkpoint, {.right = true}));
    ASSERT_TRUE(scene.run_until(Event::hurt));
    scene.run(45 + 80);
    EXPECT_EQ(scene.enemy().box.y, 6 * tile_size);
    EXPECT_EQ(scene.deaths(), 1);
}
