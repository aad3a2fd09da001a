#include "checkup/random_stage.hpp"
#include "host/batch.hpp"
#include "sim/hash.hpp"
#include "sim/step.hpp"
#include "support/games.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <set>

namespace ledgehop::test {
namespace {

using testing::ElementsAre;

TEST(Enemies, CountFromOneInReadingOrderAndStartCentredFacingLeft) {
    const Scene scene{"..b", "w.b"};
    EXPECT_EQ(scene.enemy(1).box, (Rect{66, 4, 28, 28}));
    EXPECT_EQ(scene.enemy(2).kind, "walker");
    EXPECT_EQ(scene.enemy(3).box, (Rect{66, 36, 28, 28}));
    EXPECT_EQ(scene.enemy(3).facing, Facing::left);
    EXPECT_FALSE(scene.enemy(3).on_ground);
}

TEST(Enemies, AMapsParameterBeatsTheTuningWhichBeatsTheDefault) {
    Scene scene{{"...w...f", "########"},
                {.legend = {{'f', "walker speed=30"}}, .tuning = "[enemy.walker]\nspeed = 90"}};
    scene.run(1);
    EXPECT_EQ(scene.enemy(1).velocity.x, -90);
    EXPECT_EQ(scene.enemy(2).velocity.x, -30);
}

TEST(Enemies, ASpawnedOneGetsItsParametersAndFirstMovesOnTheNextTick) {
    Scene scene = probe_scene({".s...."}, {{'s', "spawner"}});
    scene.run(10);
    EXPECT_EQ(scene.enemy(2).box.center(), scene.enemy(1).box.center());
    EXPECT_EQ(scene.enemy(2).facing, Facing::right);
    EXPECT_FALSE(scene.enemy(2).harmful);
    scene.run(1);
    EXPECT_EQ(scene.enemy(2).box.center(), (scene.enemy(1).box.center() + Point{1, 0}));
}

TEST(Enemies, SeeOneAnotherAsTheyWereAtTheTicksStart) {
    // The dummy is updated before the watcher, and has moved by then.
    Scene scene = probe_scene({"dd.v....d"}, {{'d', "dummy vx=600"}, {'v', "watcher"}});
    scene.run(1);
    EXPECT_THAT(scene.notes(), ElementsAre("dummy 2 at 34, 2 near it", "no 99"));
}

TEST(Enemies, AChainOfHitsRunsInOneTickAndHitsEachOnce) {
    Scene scene = probe_scene({"xxxd"}, {{'x', "bomb"}, {'d', "dummy"}});
    scene.run(5);
    EXPECT_THAT(scene.notes(), ElementsAre("1 hit by 0", "2 hit by 1", "1 hit by 2", "3 hit by 2"));
    EXPECT_FALSE(scene.alive(4));
}

TEST(Enemies, ReachTheWholeCollisionApiAndCanLookAheadUnlogged) {
    Scene scene = probe_scene({"#.q^#", "#===#"}, {{'q', "surveyor"}});
    scene.run(1);
    EXPECT_THAT(scene.notes(), ElementsAre("size 160 64", "left 32", "down 32", "ray 128", "tile 3",
                                           "solid 0", "ahead 1"));
    EXPECT_EQ(scene.count(Event::wall), 0);
}

TEST(Enemies, EachHasItsOwnRandomSequenceWithinTheRangeAskedFor) {
    Scene scene = probe_scene({"gg"}, {{'g', "gambler"}});
    std::set<float> rolls;
    int ties = 0;
    for (int tick = 0; tick < 200; ++tick) {
        scene.run(1);
        rolls.insert(scene.enemy(1).velocity.x);
        EXPECT_THAT(scene.enemy(1).velocity.y, testing::AllOf(testing::Ge(0), testing::Lt(1)));
        ties += scene.enemy(1).velocity.y == scene.enemy(2).velocity.y ? 1 : 0;
    }
    EXPECT_THAT(rolls, ElementsAre(-3, -2, -1, 0, 1, 2, 3));
    EXPECT_EQ(ties, 0);
}

RC_GTEST_PROP(Walker, NeverLeavesItsPlatformAtAnySpeed, ()) {
    const auto pick = [](int least, int most) {
        return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
    };
    const auto width = static_cast<std::size_t>(pick(1, 6));
    std::string above(width + 6, '.');
    std::string ledge = above;
    for (std::size_t column = 3; column < width + 3; ++column)
        ledge[column] = pick(0, 1) == 0 ? '#' : '=';
    above[2] = pick(0, 2) == 0 ? '#' : '.';
    above[3 + static_cast<std::size_t>(pick(0, static_cast<int>(width) - 1))] = 'f';
    const std::string speed = std::to_string(pick(0, 3) == 0 ? 1500 : pick(0, 1500));

    Scene scene{
        {above, ledge},
        {.legend = {{'f', "walker speed=" + speed + (pick(0, 1) == 0 ? " facing=right" : "")}}}};
    RC_ASSERT(!scene.run_until([&] { return scene.enemy().box.bottom() != 32; }, {}, 400));
}

RC_GTEST_PROP(World, ACopyStepsExactlyLikeItsOriginal, (std::uint32_t seed)) {
    const host::Game game =
        game_from(checkup::random_stage(seed, every_bundled_enemy()), test_plugins());
    const sim::InputTrack inputs = checkup::random_inputs(seed, 400);
    const int copied_at = static_cast<int>(seed % 200);
    host::Activity activity;
    const sim::Rules rules = host::make_rules(game, activity);

    sim::World copy = host::run_batch(game, inputs, copied_at).world;
    sim::TickReport report;
    report.wants_queries = true; // Which must change nothing.
    for (int tick = copied_at + 1; tick <= 400; ++tick)
        sim::step(copy, inputs.at(tick), rules, report);
    RC_ASSERT(copy == host::run_batch(game, inputs, 400).world);
}

TEST(Hash, CoversWhatCanBeSeenAndNoPrivateState) {
    const host::Game game = game_from("player,0,walker\n1,1,1\n", test_plugins());
    const sim::Catalog& catalog = game.level->catalog;
    const sim::World world = host::run_batch(game, {}, 5).world;
    const std::size_t walker = catalog.index_of("walker").value();
    const auto changes_hash = [&](const std::function<void(sim::World&)>& change) {
        sim::World changed = world;
        change(changed);
        return sim::observable_hash(changed, catalog) != sim::observable_hash(world, catalog);
    };
    EXPECT_TRUE(changes_hash([](sim::World& each) { ++each.coins; }));
    EXPECT_TRUE(changes_hash([](sim::World& each) { ++each.player.body.box.x; }));
    EXPECT_TRUE(
        changes_hash([&](sim::World& each) { each.herds[walker].bodies[0].turn_around(); }));
    EXPECT_FALSE(
        changes_hash([&](sim::World& each) { each.herds[walker].state(0)[0] = std::byte{9}; }));
    EXPECT_FALSE(changes_hash([](sim::World& each) { each.player.body.velocity.x = -0.0F; }));
}

TEST(Assists, InvincibleIgnoresHurtsAndEndlessLivesNeverEndsTheGame) {
    const sim::Stage stage = game_from("player,spike,0,0\n1,1,0,0\n", test_plugins()).level->stage;
    sim::InputTrack inputs;
    inputs.append(right, 2000);
    const sim::World invincible =
        host::run_batch(game_from(stage, test_plugins(), {.invincible = true}), inputs, 20).world;
    EXPECT_GT(invincible.player.body.box.x, 40);
    EXPECT_EQ(invincible.deaths, 0);
    const sim::World endless =
        host::run_batch(game_from(stage, test_plugins(), {.endless_lives = true}), inputs, 2000)
            .world;
    EXPECT_GT(endless.deaths, 5);
    EXPECT_EQ(endless.outcome, sim::Outcome::playing);
}

} // namespace
} // namespace ledgehop::test
