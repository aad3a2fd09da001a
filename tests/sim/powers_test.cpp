// What hooks can do to the stage and for the player.
#include "support/games.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

Scene with_doers(const std::vector<std::string>& rows, std::map<char, std::string> legend) {
    return scene_with("devices", rows, std::move(legend));
}

TEST(SetTile, ASolidWaitsUntilThePlaceIsClear) {
    Scene scene = with_doers({"dP..", //
                              "####"},
                             {{'d', "doer number=9 at=1"}});
    scene.run(30);
    EXPECT_EQ(scene.tile_at(1, 0), Tile::air);
    scene.run(30, right);
    EXPECT_EQ(scene.tile_at(1, 0), Tile::brick);
}

TEST(SetTile, NeverRemovesACoinAndDoesNothingOutsideTheMap) {
    Scene scene = with_doers({"Pdo.d", //
                              "#####"},
                             {{'d', "doer number=0"}});
    scene.run(60, right);
    EXPECT_EQ(scene.coins(), 1);
    EXPECT_EQ(scene.player().box.right(), 160);
}

TEST(Signals, AreReadAsAtTheTicksStartKeepTheirValueAndOnWins) {
    Scene scene = with_doers({"abc"}, {{'a', "doer action=1 number=1 at=2"},
                                       {'b', "doer action=2 number=1 at=2"},
                                       {'c', "doer action=3"}});
    scene.run(2);
    EXPECT_EQ(scene.watched("signal", 3), 0);
    scene.run(5);
    EXPECT_EQ(scene.watched("signal", 3), 1);
}

TEST(Checkpoint, ADeathGoesBackToTheTilesAndSignalsThatItWasTakenWith) {
    Scene scene = with_doers({"a#b#cd..", //
                              "P..C...^", //
                              "########"},
                             {{'a', "doer at=1"},
                              {'b', "doer at=40"},
                              {'c', "doer action=1 number=3 at=1"},
                              {'d', "doer action=1 number=4 at=40"}});
    ASSERT_TRUE(scene.run_until(Event::hurt, right));
    EXPECT_TRUE(scene.signal(4));
    scene.run(50);
    EXPECT_EQ(scene.tile_at(1, 0), Tile::air);
    EXPECT_EQ(scene.tile_at(3, 0), Tile::solid);
    EXPECT_TRUE(scene.signal(3));
    EXPECT_FALSE(scene.signal(4));
}

TEST(RewardLedger, AreNotHadTwiceAfterADeath) {
    Scene scene = with_doers({"dP^", //
                              "###"},
                             {{'d', "doer action=4"}});
    ASSERT_TRUE(scene.run_until(Event::hurt, right));
    const int coins = scene.coins();
    scene.run(45 + coins);
    EXPECT_EQ(scene.coins(), coins);
    EXPECT_EQ(scene.lives(), 4 + coins);
    scene.run(1);
    EXPECT_EQ(scene.coins(), coins + 1);
}

TEST(Others, ShowTheirVelocityHealthAndTraitsAsAtTheTicksStart) {
    Scene scene = with_doers({"d_.b", //
                              "####"},
                             {{'d', "doer action=3 number=2"}, {'b', "bouncer speed=60"}});
    scene.run(1);
    EXPECT_EQ(scene.watched("vx"), 0) << "though it was updated first";
    scene.run(1);
    EXPECT_EQ(scene.watched("vx"), -60);
    EXPECT_EQ(scene.watched("traits"), 5);
    EXPECT_EQ(scene.watched("tile"), static_cast<int>(Tile::solid)) << "as tile_at calls ice";
}

TEST(OnDefeat, RunsAsTheBodyIsDefeatedAndAnOldKindsOwnNamesAreNoHooks) {
    Scene asked = with_doers({"d", //
                              "B", //
                              ".", //
                              "P", //
                              "#"},
                             {{'d', "doer action=3"}});
    ASSERT_TRUE(asked.run_until(Event::defeat, jump));
    EXPECT_THAT(asked.notes(), testing::ElementsAre("by a brick"));
    EXPECT_EQ(asked.enemies("heart").size(), 1);

    Scene old = scene_with("own_names", {"P.e", //
                                         "###"});
    old.drop_player_on();
    EXPECT_FALSE(old.alive());
    EXPECT_THAT(old.notes(), testing::IsEmpty());
    EXPECT_THAT(scene_with("own_names", {"e"}).drawings(), testing::IsEmpty());
}

TEST(View, FollowsThePlayerUntilItIsLocked) {
    Scene scene = with_doers({"Pd" + std::string(200, '.')}, {{'d', "doer action=5"}});
    scene.run(1);
    EXPECT_EQ(scene.watched("view"), 0);
    scene.run(1);
    EXPECT_EQ(scene.watched("view"), 3200);
}

TEST(Misuse, IsAFaultWhoseMessageNamesTheFix) {
    const std::map<std::string, std::string> fixes{
        {"usurper power=0", "add .moves_player = true"},
        {"usurper power=1", "add .changes_tiles = true"},
        {"usurper power=2", "add .reads_keys = true"},
        {"usurper power=3", "add .breaks_bricks = true"},
        {"usurper power=4", "add .solid = true"},
        {"usurper power=5", "add .moves_player = true to its own kind"},
        {"doer action=1 number=64", "gave 64 as its signal; use a number from 0 to 63"},
        {"doer action=1 number=-1", "use a number from 0 to 63"},
        {"doer number=5", "use air, solid, platform"},
        {"doer number=77", "use air, solid, platform"},
        {"doer action=6", "point 0 of a path that has 0"},
        {"doer action=4 number=10", "as its hearts; use a number from 0 to 9"}};
    for (const auto& entry : fixes)
        EXPECT_THAT(error_of([&] {
                        with_doers({"x"}, {{'x', entry.first}}).run(1);
                    }),
                    HasSubstr(entry.second));
}

} // namespace
} // namespace ledgehop::test
