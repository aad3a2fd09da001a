#include "support/games.hpp"

#include <algorithm>
#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

const std::vector<std::string> hills{"............................",    //
                                     R"(............./\.............)", //
                                     R"(..........///##\\...........)", //
                                     R"(.P..../\//#######\/##\......)", //
                                     "############################"};

std::vector<std::string> mirrored(std::vector<std::string> rows) {
    for (std::string& row : rows) {
        std::ranges::reverse(row);
        for (char& cell : row)
            if (cell == '/' || cell == '\\')
                cell = cell == '/' ? '\\' : '/';
    }
    return rows;
}

TEST(Slopes, ARunOverHillsIsARunOnTheFlatAtAnySpeedAndNeverLeavesTheGround) {
    for (const char* speed : {"40", "270", "600"}) {
        const SceneOptions options{.tuning = std::string{"[player]\nmax_speed = "} + speed};
        Scene hilly{hills, options};
        Scene flat{{".P" + std::string(26, '.'), std::string(28, '#')}, options};
        Scene mirror{mirrored(hills), options};
        while (flat.player().box.x < 25 * tile_size) {
            hilly.run(1, right);
            flat.run(1, right);
            mirror.run(1, left);
            ASSERT_EQ(hilly.player().box.x, flat.player().box.x) << speed;
            ASSERT_TRUE(hilly.player().on_ground) << speed << " at " << hilly.player().box;
            ASSERT_EQ(mirror.player().box.right(), 28 * tile_size - hilly.player().box.x);
            ASSERT_EQ(mirror.player().box.y, hilly.player().box.y);
        }
        EXPECT_EQ(hilly.count(Event::wall), 0);
        EXPECT_EQ(hilly.count(Event::land), 1);
    }
}

TEST(Slopes, AJumpFiresAtFullSpeedOnEveryTickOfTheWay) {
    Scene scene{hills, {.tuning = "[player]\ncoyote_ticks = 0"}};
    while (scene.player().box.x < 24 * tile_size) {
        scene.run(1, right);
        Scene jumping = scene;
        jumping.run(1, right_jump);
        ASSERT_EQ(jumping.player().velocity.y, -633) << scene.player().box;
    }
}

TEST(Slopes, TwoInARowRiseOneTileAndNothingSlides) {
    Scene scene{"..P..", //
                ".//#.", //
                "#####"};
    scene.run(30);
    EXPECT_EQ(scene.player().box, (Rect{68, 34 - 30, 24, 30}));
    const Body resting = scene.player();
    scene.run(100);
    EXPECT_EQ(scene.player(), resting);
}

TEST(Slopes, PushingIntoAWallAtTheEndOfOneIsStill) {
    for (Scene scene : {Scene{"...#", //
                              "P./#", //
                              "####"},
                        Scene{"P...",    //
                              R"(#\#.)", //
                              "####"},
                        Scene{".##.", //
                              "P/#.", //
                              "####"}}) {
        scene.run(60, right);
        const Body stopped = scene.player();
        for (int tick = 0; tick < 30; ++tick) {
            scene.run(1, right);
            ASSERT_EQ(scene.player(), stopped);
        }
    }
}

TEST(Slopes, TheHighSideAndTheUndersideAreWalls) {
    Scene side{"....",    //
               R"(P.\.)", //
               "####"};
    side.run(60, right);
    EXPECT_EQ(side.player().box.right(), 64);
    Scene under{"/", //
                ".", //
                "P", //
                "#"};
    ASSERT_TRUE(under.run_until(Event::ceiling, jump));
    EXPECT_EQ(under.player().box.y, 32);
}

TEST(Slopes, WalkersCrossHillsAndTurnOnlyAtWallsAndLedgesThoughBuiltForVersionOne) {
    for (const std::string library : {"old_walker", "probes"}) {
        Scene scene = scene_with(library,
                                 {"....w........",    //
                                  ".............",    //
                                  R"(..../\.......)", //
                                  R"(.../..\\.....)", //
                                  ".##.....####.",    //
                                  ".###########."},
                                 {{'w', "walker facing=right"}});
        int least = 1000;
        int most = 0;
        ASSERT_TRUE(scene.run_until(Event::land));
        while (scene.count(Event::turn) < 2) {
            scene.run(1);
            ASSERT_TRUE(scene.enemy().on_ground) << library << " at " << scene.enemy().box;
            least = std::min(least, scene.enemy().box.x);
            most = std::max(most, scene.enemy().box.right());
        }
        EXPECT_NEAR(least, tile_size, 2) << library;
        EXPECT_NEAR(most, 12 * tile_size, 2) << library;
    }
}

} // namespace
} // namespace ledgehop::test
