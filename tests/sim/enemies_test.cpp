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
    Scene scene = probe_scene({"xxxd"}, {{'x', "rammer"}, {'d', "dummy"}});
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

} // namespace
} // namespace ledgehop::test
