#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

using namespace ledgehop;

namespace {

/// In the sketch, `y` is a buddy that does not give up, and `*` is where the player goes once the
/// two have met.
struct BuddyScene : Scene {
    explicit BuddyScene(const std::vector<std::string>& rows,
                        const std::string& parameters = "leash=100 patience=3600")
        : Scene{rows,
                {.legend = {{'y', "buddy " + parameters},
                            {'*', "air"},
                            {'p', "plate"},
                            {'c', "crate"},
                            {'l', "lift dx=8 pause=60"}}}} {
        run(3);
        for (size_t row = 0; row < rows.size(); ++row)
            if (const size_t column = rows[row].find('*'); column != std::string::npos)
                put_player(static_cast<int>(column), static_cast<int>(row));
    }

    void put_player(int column, int row) {
        player().box.x = column * tile_size + 4;
        player().box.y = row * tile_size + 2;
    }

    [[nodiscard]] SceneEnemy buddy() const { return enemies("buddy").at(0); }

    /// How the buddy reaches the player.
    std::string arrives() {
        bool has_floated = false;
        const bool has_arrived = run_until(
            [&] {
                const SceneEnemy now = buddy();
                has_floated = has_floated || now.animation == "float";
                return now.animation == "idle" && now.box.grown(64, 0).overlaps(player().box);
            },
            {}, 1200);
        return !has_arrived ? "never" : has_floated ? "in a bubble" : "on foot";
    }
};

} // namespace

TEST(Buddy, WaitsUntilItMeetsThePlayer) {
    BuddyScene scene{{"y.......P", "#########"}};
    const Rect home = scene.buddy().box;
    scene.run(200);
    EXPECT_EQ(scene.buddy().box, home);
}

TEST(Buddy, JumpsGapsAndSpikes) {
    BuddyScene scene{{"yP.....................^^...*", "####.....##....#...##########"}};
    EXPECT_EQ(scene.arrives(), "on foot");
}

TEST(Buddy, ClimbsLedgesAndSlopes) {
    BuddyScene scene{{".............*", //
                      "..........//##", //
                      "........######", //
                      "........######", //
                      "........######", //
                      ".....#########", //
                      "yP...#########", //
                      "##############"}};
    EXPECT_EQ(scene.arrives(), "on foot");
}

TEST(Buddy, GoesAwayFromThePlayerToFindTheWayUp) {
    BuddyScene scene{{".*..............", //
                      "##########......", //
                      "................", //
                      "................", //
                      "............===.", //
                      "................", //
                      "yP..............", //
                      "################"}};
    EXPECT_EQ(scene.arrives(), "on foot");
}

TEST(Buddy, FindsItsWayThroughAMaze) {
    BuddyScene scene{{"##################", //
                      "#*.#.............#", //
                      "#..#..#########..#", //
                      "#.....#.......#==#", //
                      "#######..###..#..#", //
                      "#........#....#==#", //
                      "#==#######..###..#", //
                      "#..#.....#.....==#", //
                      "#==#.###.#########", //
                      "#......#..yP.....#", //
                      "##################"}};
    EXPECT_EQ(scene.arrives(), "on foot");
}

TEST(Buddy, DoesNotJumpAGapThatIsTooWide) {
    BuddyScene scene{{"yP............*", "###..........##"}};
    EXPECT_FALSE(scene.run_until([&] { return scene.buddy().box.bottom() > tile_size; }));
}

TEST(Buddy, DropsThroughPlatforms) {
    BuddyScene scene{{"yP..", "====", "....", "....", ".*..", "####"}};
    EXPECT_EQ(scene.arrives(), "on foot");
}

TEST(Buddy, FloatsToAPlayerWhomItCannotReach) {
    const std::vector<std::string> walled_off{"########", "yP.#...*", "########"};
    EXPECT_EQ(BuddyScene(walled_off).arrives(), "never");
    EXPECT_EQ(BuddyScene(walled_off, "patience=30").arrives(), "in a bubble");
    EXPECT_EQ(BuddyScene(walled_off, "patience=3600 leash=4").arrives(), "in a bubble");
}

TEST(Buddy, RidesALift) {
    BuddyScene scene{{".yP.........", "..l........."}};
    scene.run(240);
    EXPECT_GT(scene.buddy().box.x, 5 * tile_size);
    EXPECT_NE(scene.on(1), 0U);
}

TEST(Buddy, ComesBackAfterItIsCrushed) {
    BuddyScene scene{{"c...", "....", "....", "yP..", "####"}};
    ASSERT_TRUE(scene.run_until(Event::crush));
    EXPECT_EQ(scene.arrives(), "in a bubble");
}

TEST(Buddy, JoinsThePlayerAtTheCheckpointAfterADeath) {
    BuddyScene scene{{"yP..............*C", "##################"}};
    ASSERT_TRUE(scene.run_until(Event::checkpoint, {.right = true}));
    scene.run(1, {.retry = true});
    scene.run(46);
    EXPECT_EQ(scene.arrives(), "in a bubble");
}

TEST(Buddy, GathersCoinsThatThePlayerPassedBy) {
    BuddyScene scene{{"....o.....", "yP...o...*", "##########"}};
    EXPECT_EQ(scene.arrives(), "on foot");
    EXPECT_EQ(scene.coins(), 2);
}

TEST(Buddy, LeavesPlatesAndTheActionKeyAloneAsItFollows) {
    BuddyScene scene{{"yP..p....*", "##########"}};
    EXPECT_FALSE(scene.run_until([&] { return scene.signal(1) || !scene.offered().empty(); }));
    EXPECT_EQ(scene.arrives(), "on foot");
}

TEST(Buddy, HoldsAPlateDownUntilItIsCalled) {
    BuddyScene scene{{"yP..p.....", "##########"}};
    const auto order_from_the_plate = [&](const std::string& order) {
        scene.put_player(4, 0);
        scene.run(2);
        EXPECT_EQ(scene.offered(), order);
        scene.run(1, {.action = true});
        scene.put_player(9, 0);
        scene.run(200);
    };
    order_from_the_plate("Stay");
    EXPECT_TRUE(scene.signal(1));
    order_from_the_plate("Come");
    EXPECT_FALSE(scene.signal(1));
}

TEST(Buddy, AndAnotherCanHoldAPlateEach) {
    Scene scene{{"yyP..p....q....", "###############"},
                {.legend = {{'y', "buddy"}, {'p', "plate"}, {'q', "plate signal=2"}}}};
    for (const int column : {5, 10}) {
        ASSERT_TRUE(scene.run_until([&] { return scene.player().box.x > column * tile_size - 16; },
                                    {.right = true}));
        scene.run(30);
        EXPECT_EQ(scene.offered(), "Stay");
        scene.run(1, {.action = true});
        scene.run(60);
    }
    scene.player().box.x = 14 * tile_size;
    scene.run(120);
    EXPECT_TRUE(scene.signal(1));
    EXPECT_TRUE(scene.signal(2));
}
