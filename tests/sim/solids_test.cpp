// Bodies that are ground.
#include "support/games.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

Scene with_devices(const std::vector<std::string>& rows, std::map<char, std::string> legend,
                   const std::string& tuning = "") {
    return scene_with("devices", rows, std::move(legend), tuning);
}

/// With 12 tiles of air on every side.
std::vector<std::string> in_the_open(const std::vector<std::string>& middle) {
    std::vector<std::string> rows(24, ".");
    for (std::size_t row = 0; row < middle.size(); ++row)
        rows.insert(rows.begin() + 12 + static_cast<int>(row),
                    std::string(12, '.') + middle[row] + std::string(12, '.'));
    return rows;
}

Point corner_of(const Body& body) {
    return {body.box.x, body.box.y};
}

TEST(Riding, IsPixelForPixelAndOnTheGroundAtAnySpeedByAnyMeans) {
    for (const std::string ground : {"deck", "piston"}) {
        for (const std::string motion : {"vx=600", "vy=600", "vy=-600", "vx=-70 vy=130",
                                         "vx=300 vy=-420 how=1", "vx=120 vy=240 how=2"}) {
            SCOPED_TRACE(testing::Message{} << ground << " " << motion);
            Scene scene =
                with_devices(in_the_open({"P", "d"}),
                             {{'d', std::string{ground}.append(" leg=20 ").append(motion)}});
            scene.run(2);
            const Point offset = corner_of(scene.player()) - corner_of(scene.enemy());
            for (int tick = 0; tick < 70; ++tick) {
                scene.run(1);
                ASSERT_EQ(corner_of(scene.player()) - corner_of(scene.enemy()), offset);
                ASSERT_TRUE(scene.player().on_ground);
                ASSERT_EQ(scene.player().velocity, Vec2{});
                Scene jumping = scene;
                jumping.run(1, jump);
                ASSERT_EQ(jumping.count(Event::jump), 1);
            }
            EXPECT_EQ(scene.count(Event::land, 0), 1);
        }
    }
}

TEST(Riding, StoresNoFallingSpeedForSteppingOff) {
    Scene scene = with_devices(in_the_open({"P", "d"}), {{'d', "deck vy=600"}});
    scene.run(3);
    ASSERT_TRUE(scene.run_until([&] { return !scene.player().on_ground; }, right));
    EXPECT_FLOAT_EQ(scene.player().velocity.y, 45) << "one tick of gravity";
}

TEST(Riding, IntoAWallStopsThere) {
    Scene scene = with_devices({".P..#...", //
                                ".d......", //
                                "........"},
                               {{'d', "deck vx=120"}});
    scene.run(50);
    EXPECT_EQ(scene.player().box.right(), 4 * tile_size);
    EXPECT_EQ(scene.deaths(), 0);
}

TEST(Riding, TwoThatMoveTogetherCarryOnce) {
    Scene scene = with_devices(in_the_open({".P.", "d.d"}), {{'d', "deck vx=120 vy=-180 leg=15"}});
    scene.run(2);
    const Point offset = corner_of(scene.player()) - corner_of(scene.enemy());
    for (int tick = 0; tick < 60; ++tick) {
        scene.run(1);
        ASSERT_EQ(corner_of(scene.player()) - corner_of(scene.enemy()), offset);
        ASSERT_TRUE(scene.player().on_ground);
    }
}

TEST(Riding, ACopyThatMovesCarriesNobody) {
    Scene scene = with_devices({".P..", //
                                ".d.."},
                               {{'d', "piston vx=120 how=3"}});
    scene.run(30);
    EXPECT_EQ(scene.player().box.x, 36);
}

TEST(Riding, StacksHoldTogetherWhateverTheirNames) {
    for (const std::string between : {"a_plank", "z_plank", "crate"}) {
        Scene scene = with_devices(in_the_open({"P", "m", "m", "d"}),
                                   {{'m', between}, {'d', "piston vx=200 vy=-400 leg=25 how=1"}});
        scene.run(2);
        const Point offset = corner_of(scene.player()) - corner_of(scene.enemy(3));
        for (int tick = 0; tick < 80; ++tick) {
            scene.run(1);
            ASSERT_EQ(corner_of(scene.player()) - corner_of(scene.enemy(3)), offset)
                << between << " on tick " << scene.tick();
            ASSERT_TRUE(scene.player().on_ground && scene.enemy(1).on_ground);
        }
        EXPECT_EQ(scene.on(), 1);
        EXPECT_EQ(scene.on(1), 2);
    }
}

TEST(Riding, AWalkerOfVersionOnePatrolsALift) {
    Scene scene = scene_with("old_walker", in_the_open({"w", "l"}),
                             {{'l', "lift dx=5 dy=-5 speed=400 pause=0"}});
    scene.run(3);
    for (int tick = 0; tick < 300; ++tick) {
        scene.run(1);
        ASSERT_EQ(scene.on(1), 2);
    }
    EXPECT_GT(scene.count(Event::turn), 3);
}

TEST(Pushing, ASolidPushesWhatIsInItsWayAndCrushesItAgainstAWallWhateverItsHearts) {
    Scene scene = with_devices({".d..P.w.#", //
                                "#########"},
                               {{'d', "piston vx=120"}, {'w', "crate"}}, "[player]\nhearts = 3");
    scene.run(40);
    EXPECT_EQ(scene.player().box.x, scene.enemy().box.right());
    ASSERT_TRUE(scene.run_until(Event::crush));
    EXPECT_EQ(scene.lives(), 4);
}

TEST(Pushing, ARowOfCratesMovesAsOneAndAnEnemyAtItsEndIsDefeated) {
    Scene scene = with_devices({".d.cc.w.#", //
                                "#########"},
                               {{'d', "piston vx=120"}, {'c', "crate"}, {'w', "walker speed=0"}});
    ASSERT_TRUE(scene.run_until(Event::crush));
    EXPECT_EQ(scene.count(Event::defeat, 4), 1);
    EXPECT_EQ(scene.enemy(3).box.x, scene.enemy(2).box.right());
}

TEST(Pushing, BodiesThatDriftAreLeftAlone) {
    Scene scene = with_devices({".d..g#", //
                                "######"},
                               {{'d', "piston vx=120"}, {'g', "ghost"}});
    const Rect start = scene.enemy(2).box;
    scene.run(90);
    EXPECT_EQ(scene.enemy(2).box, start);
}

TEST(Pushing, APlatformLetsThroughWhatItCannotLift) {
    Scene scene = with_devices({"###", //
                                ".P.", //
                                ".d.", //
                                "...", //
                                "###"},
                               {{'d', "deck vy=-60"}});
    scene.run(90);
    EXPECT_EQ(scene.player().box.bottom(), 4 * tile_size);
    EXPECT_EQ(scene.deaths(), 0);
}

TEST(Examples, TheFerryCarriesAndWatches) {
    Scene scene = scene_with("ferry", {"#...P...#", //
                                       "#...e...#"});
    scene.run(60);
    EXPECT_NEAR(scene.watched("from_home"), -60, 1);
    EXPECT_EQ(scene.watched("ridden"), 1);
    ASSERT_TRUE(scene.run_until(Event::turn));
    EXPECT_EQ(scene.on(), 1);
}

TEST(Examples, TheGadgetsLaunchSignalOpenAndDrill) {
    Scene scene = scene_with("gadgets",
                             {"..........", //
                              "Pt..s.k#.d", //
                              "##########"},
                             {{'t', "trigger"}, {'s', "shutter"}, {'k', "kicker"}, {'d', "drill"}});
    ASSERT_TRUE(scene.run_until([&] { return scene.player().velocity.y < 0; }, right));
    EXPECT_EQ(scene.player().velocity, (Vec2{0, -900}));
    EXPECT_TRUE(scene.enemy(2).hidden);
    scene.run(30, {.action = true});
    EXPECT_EQ(scene.tile_at(7, 1), Tile::air);
}

TEST(Examples, AKindInCHasTheSamePowers) {
    Scene scene = scene_with("raft",
                             {"P...", //
                              "r..."},
                             {{'r', R"(raft path="2,0")"}});
    scene.run(90);
    EXPECT_EQ(scene.player().box.center().x, 80);
    EXPECT_TRUE(scene.signal(9));
}

} // namespace
} // namespace ledgehop::test
