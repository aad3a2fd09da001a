#include "host/worker/batch.hpp"
#include "support/games.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

const std::string fast_falls = "[player]\nmax_fall_speed = 6000\nmax_speed = 6000\n";

/// The first enemy's box is 28 x 28 at (98, 132).
Scene with_dummy(const std::string& dummy, const char* row = "P..d....") {
    return probe_scene({"........", "........", "........", "........", row, "########"},
                       {{'d', "dummy " + dummy}, {'s', "dummy stompable=false"}}, fast_falls);
}

void throw_player(Scene& scene, int x, int feet, Vec2 velocity) {
    scene.player().box = {x, feet - 30, 24, 30};
    scene.player().velocity = velocity;
}

TEST(Stomp, AtEveryOverlapAndFallSpeedIsAStompAndNeverAlsoAHurt) {
    const Scene start = with_dummy("", "P..dd...");
    for (int x = 75; x < 158; ++x) {
        for (const float speed : {30.0F, 200.0F, 720.0F, 2500.0F, 6000.0F}) {
            Scene scene = start;
            throw_player(scene, x, 125, {0, speed});
            scene.run(20);
            const int under_foot = (x < 126 ? 1 : 0) + (x + 24 > 130 ? 1 : 0);
            EXPECT_EQ(scene.count(Event::defeat), under_foot) << x << " at " << speed;
            EXPECT_EQ(scene.count(Event::stomp, 0), 1);
            EXPECT_EQ(scene.deaths(), 0);
        }
    }
}

TEST(Stomp, NeedsTheFeetAtMostEightPixelsBelowTheTopAtTheTicksStart) {
    for (const int depth : {8, 9}) {
        Scene scene = with_dummy("");
        throw_player(scene, 73, 132 + depth, {240, 60});
        scene.run(1);
        EXPECT_EQ(scene.count(Event::stomp, 0), depth == 8 ? 1 : 0);
        EXPECT_EQ(scene.deaths(), depth == 8 ? 0 : 1);
    }
}

TEST(Stomp, IsAHurtWhenTheFeetRiseRelativeToTheEnemy) {
    Scene scene = with_dummy("");
    throw_player(scene, 73, 139, {240, -150});
    scene.run(1);
    EXPECT_EQ(scene.deaths(), 1);
}

TEST(Stomp, CountsWhenTheEnemyRisesFasterThanThePlayer) {
    Scene scene = with_dummy("vy=-900");
    throw_player(scene, 100, 130, {0, -150});
    scene.run(1);
    EXPECT_EQ(scene.count(Event::stomp, 0), 1);
}

TEST(Stomp, BouncesAt420OrAt660WithJumpHeld) {
    for (const bool held : {false, true}) {
        Scene scene = with_dummy("");
        throw_player(scene, 100, 60, {});
        ASSERT_TRUE(scene.run_until(Event::stomp, {.jump = held}));
        EXPECT_EQ(scene.player().velocity.y, held ? -660 : -420);
        EXPECT_EQ(scene.player().remainder.y, 0);
    }
}

TEST(Stomp, ASurvivorCannotHurtOrBeStompedUntilTheBoxesHaveParted) {
    Scene scene = with_dummy("health=3");
    throw_player(scene, 100, 131, {0, 1400});
    scene.run(4);
    EXPECT_EQ(scene.enemy().health, 2);
    ASSERT_TRUE(scene.run_until(Event::stomp));
    EXPECT_GT(scene.tick(), 15);
    EXPECT_EQ(scene.enemy().health, 1);
    EXPECT_EQ(scene.deaths(), 0);
}

TEST(Stomp, DoesNotSaveThePlayerFromAnUnstompableNeighbour) {
    Scene scene = with_dummy("", "P..ds...");
    throw_player(scene, 116, 131, {0, 300});
    scene.run(1);
    EXPECT_EQ(scene.count(Event::defeat), 1);
    EXPECT_EQ(scene.deaths(), 1);
}

TEST(Bounce, IsNotWeakenedByLettingGoOfJump) {
    for (const auto& [row, event] :
         {std::pair{"P..d....", Event::stomp}, {"P..S....", Event::spring}}) {
        Scene scene = with_dummy("", row);
        scene.run(2);
        scene.run(28, jump); // Past the top of a jump that was never cut.
        scene.player().box.x = 100;
        ASSERT_TRUE(scene.run_until(event, jump));
        const float launched = scene.player().velocity.y;
        scene.run(1);
        EXPECT_EQ(scene.player().velocity.y, launched + 1620 * dt);
    }
}

TEST(Bounce, ClearsTheGroundStateAndCoyoteTime) {
    Scene scene = with_dummy("", "P..S....");
    scene.run(2);
    throw_player(scene, 100, 140, {0, 3000});
    scene.run(1);
    EXPECT_EQ(scene.player().velocity.y, -960);
    EXPECT_FALSE(scene.player().on_ground);
    scene.run(3, jump);
    EXPECT_EQ(scene.count(Event::jump), 0);
}

TEST(Spring, IsNotSolidAndDoesNothingToAPlayerWhoWalksThrough) {
    Scene scene{"P.S.....", "########"};
    scene.run(50, right);
    EXPECT_GT(scene.player().box.x, 96);
    EXPECT_EQ(scene.count(Event::spring), 0);
}

TEST(Hurt, AFastEnemyCannotSkipThroughThePlayer) {
    Scene scene = with_dummy("vx=-12000");
    scene.run(1);
    EXPECT_EQ(scene.deaths(), 1);
}

TEST(Hurt, AHarmlessEnemyIsOnlyTouched) {
    Scene scene = with_dummy("harmful=false vx=-600");
    scene.run(20);
    EXPECT_EQ(scene.deaths(), 0);
    EXPECT_THAT(scene.notes(), testing::Contains("touched"));
}

TEST(Spike, HurtsOnlyWithinItsBox) {
    const auto hurts_at = [](int x, int feet) {
        Scene scene = with_dummy("", "P..^....");
        throw_player(scene, x, feet, {});
        scene.run(1);
        return scene.deaths() == 1;
    };
    EXPECT_FALSE(hurts_at(76, 160));
    EXPECT_TRUE(hurts_at(77, 160));
    EXPECT_TRUE(hurts_at(123, 160));
    EXPECT_FALSE(hurts_at(124, 160));
    EXPECT_FALSE(hurts_at(100, 146));
    EXPECT_TRUE(hurts_at(100, 147));
}

TEST(Spike, DoesNotHurtALandingAtTopSpeedOnABlockBesideOrAboveIt) {
    for (int x = 41; x < 96; ++x) {
        for (const float speed : {720.0F, 6000.0F}) {
            Scene scene{{"P....", ".....", ".^#^.", ".#^#.", "#####"}, {.tuning = fast_falls}};
            throw_player(scene, x, 63, {0, speed});
            scene.run(5);
            EXPECT_EQ(scene.deaths(), 0) << x << " at " << speed;
        }
    }
}

TEST(Fall, CostsALifeOnceTheCentreIsOver128PixelsBelowTheMap) {
    for (const int centre : {160, 161}) {
        Scene scene{"P"};
        scene.player().box.y = centre - 15;
        scene.run(1);
        EXPECT_EQ(scene.count(Event::fall), centre == 161 ? 1 : 0);
        EXPECT_EQ(scene.deaths(), centre == 161 ? 1 : 0);
    }
}

TEST(Fall, RemovesAnEnemyOver2048PixelsOutsideAnyOtherSide) {
    for (const auto& [velocity, ticks] :
         {std::pair{"vx=-600", 208}, {"vx=600", 208}, {"vy=-600", 209}}) {
        Scene scene = probe_scene({"d"}, {{'d', std::string{"dummy "} + velocity}});
        ASSERT_TRUE(scene.run_until(Event::fall));
        EXPECT_EQ(scene.tick(), ticks) << velocity;
    }
}

TEST(Pickups, AreTakenOnceEvenAtSpeedAndKeptAfterADeath) {
    Scene scene{{"P.o.C.o...^", "###########"}, {.tuning = fast_falls + "acceleration = 100000"}};
    ASSERT_TRUE(scene.run_until(Event::hurt, right));
    scene.run(46);
    EXPECT_EQ(scene.player().box.x, 4 * 32 + 4);
    scene.run(10, left);
    EXPECT_EQ(scene.count(Event::coin), 2);
    EXPECT_EQ(scene.count(Event::checkpoint), 1);
}

TEST(Goal, HasATriggerOf20By28AndWinsOverAHurtOnTheSameTick) {
    Scene scene = with_dummy("", "P..^G...");
    throw_player(scene, 110, 140, {});
    scene.run(1);
    EXPECT_FALSE(scene.cleared());
    throw_player(scene, 111, 160, {});
    scene.run(1);
    EXPECT_TRUE(scene.cleared());
    EXPECT_EQ(scene.deaths(), 0);
    scene.run(10);
    EXPECT_EQ(scene.tick(), 2);
}

TEST(Death, Stills45TicksThenBringsBackTheMapsEnemiesAndNoSpawnedOnes) {
    Scene scene = probe_scene({"P^..w..s", "########"}, {{'s', "spawner every=3"}});
    const Rect walker_start = scene.enemy(1).box;
    ASSERT_TRUE(scene.run_until(Event::hurt, right));
    const Rect walker_at_death = scene.enemy(1).box;
    const Id last_spawned = scene.enemies("dummy").back().id;
    scene.run(45);
    EXPECT_EQ(scene.enemy(1).box, walker_at_death);

    scene.run(1);
    EXPECT_EQ(scene.player().box.x, 4);
    EXPECT_EQ(scene.enemy(1).box, walker_start.moved(-1, 0));
    scene.run(3);
    EXPECT_GT(scene.enemies("dummy").front().id, last_spawned);
}

TEST(Death, AJumpHeldThroughThePauseIsNoNewPress) {
    Scene scene{"P^", "##"};
    ASSERT_TRUE(scene.run_until(Event::hurt, right));
    scene.run(60, jump);
    EXPECT_EQ(scene.count(Event::jump), 0);
}

TEST(Death, TheFifthEndsTheGameWithTheCoinsStillCounted) {
    sim::InputTrack inputs;
    inputs.append(right, 2000);
    const sim::World end =
        host::run_batch(game_from("player,coin,coin,spike\n1,1,1,1\n", test_plugins()), inputs,
                        2000)
            .world;
    EXPECT_EQ(end.deaths, 5);
    EXPECT_EQ(end.lives, 0);
    EXPECT_EQ(end.coins, 2);
    EXPECT_EQ(end.outcome, sim::Outcome::game_over);
}

} // namespace
} // namespace ledgehop::test
