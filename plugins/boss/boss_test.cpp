#include <ledgehop/testkit.hpp>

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
