#include <ledgehop/testkit.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

using namespace ledgehop;

namespace {

/// The player waits under the floor, so that only the stomps in a test matter.
Scene arena() {
    return {"#..................#", //
            "#........e.........#", //
            "####################", //
            "#........P.........#", //
            "####################"};
}

/// The player starts in a cellar, outside the room.
Scene grand_arena() {
    return {{"####################", //
             "#..................#", //
             "#..................#", //
             "#..................#", //
             "#..................#", //
             "#..................#", //
             "#..................#", //
             "#........g.........#", //
             "####################", //
             "#........P.........#", //
             "####################"},
            {.legend = {{'g', "boss grand=true"}}}};
}

/// Shows the player in the room for one tick.
void wake(Scene& scene) {
    const Body waiting = scene.player();
    scene.player().box = waiting.box.moved(-5 * tile_size, -2 * tile_size);
    scene.run(1);
    scene.player() = waiting;
}

/// Returns how many cogs it shook loose on the way.
int stomp_when_dizzy(Scene& scene) {
    const int spawned = scene.count(Event::spawn);
    EXPECT_TRUE(scene.run_until([&] { return scene.enemy().stompable; }, {}, 2000));
    scene.run(60); // The cogs roll clear.
    const Body waiting = scene.player();
    scene.drop_player_on();
    scene.player() = waiting;
    return scene.count(Event::spawn) - spawned;
}

} // namespace

TEST(Boss, HurtsAPlayerWhoLandsOnItsSpikes) {
    Scene scene = arena();
    scene.drop_player_on();
    EXPECT_EQ(scene.deaths(), 1);
    EXPECT_EQ(scene.enemy().health, 6);
}

TEST(Boss, HasThreePhasesWithMoreCogsInEachAndClearsTheStageWhenBeaten) {
    Scene scene = arena();
    for (const int cogs : {0, 0, 1, 1, 2, 2}) {
        EXPECT_FALSE(scene.cleared());
        EXPECT_EQ(stomp_when_dizzy(scene), cogs);
    }
    EXPECT_TRUE(scene.cleared());
    EXPECT_FALSE(scene.alive());
    EXPECT_EQ(scene.deaths(), 0);
}

TEST(Boss, DrawsNothingMoreUnlessItIsGrand) {
    Scene scene = arena();
    scene.run(60);
    EXPECT_THAT(scene.drawings(), testing::IsEmpty());
    EXPECT_THAT(scene.effects(), testing::IsEmpty());
}

TEST(GrandBoss, HangsUntilThePlayerEntersAndThenDropsAndGivesItsName) {
    Scene scene = grand_arena();
    scene.run(120);
    EXPECT_EQ(scene.enemy().animation, "hang");
    EXPECT_EQ(scene.enemy().box.y, 3 * tile_size);

    wake(scene);
    ASSERT_TRUE(scene.run_until([&] { return scene.enemy().harmful; }));
    EXPECT_EQ(scene.enemy().box.bottom(), 8 * tile_size);
    EXPECT_THAT(scene.sounds(), testing::IsSupersetOf({"alarm", "slam", "roar"}));
    EXPECT_EQ(scene.drawings("text").at(0).text, "The Timekeeper");
    scene.run(150);
    EXPECT_THAT(scene.drawings("text"), testing::IsEmpty());
}

TEST(GrandBoss, DoesNotHurtAPlayerWhomItDropsOn) {
    Scene scene = grand_arena();
    scene.player().box = scene.player().box.moved(0, -2 * tile_size);
    scene.run(300);
    EXPECT_EQ(scene.enemy().box.bottom(), 8 * tile_size);
    EXPECT_EQ(scene.deaths(), 0);
}

TEST(GrandBoss, FallsToPiecesBeforeTheStageIsCleared) {
    Scene scene = grand_arena();
    wake(scene);
    for (const int cogs : {0, 0, 1, 1, 2, 2})
        EXPECT_EQ(stomp_when_dizzy(scene), cogs);
    ASSERT_TRUE(scene.run_until([&] { return scene.enemy().animation == "wreck"; }));
    EXPECT_FALSE(scene.cleared());
    EXPECT_FALSE(scene.enemy().harmful);
    EXPECT_THAT(scene.enemies("cog"), testing::IsEmpty());
    EXPECT_THAT(scene.sounds(), testing::Contains("cuckoo"));
    EXPECT_TRUE(scene.run_until([&] { return scene.cleared(); }));
    EXPECT_FALSE(scene.alive());
}
