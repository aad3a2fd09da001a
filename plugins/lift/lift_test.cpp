#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Lift, CarriesItsRiderThereAndBack) {
    Scene scene{{".P......", //
                 ".e......", //
                 "........"},
                {.legend = {{'e', "lift dx=4 speed=120"}}}};
    scene.run(2);
    const Rect start = scene.player().box;
    scene.run(62);
    EXPECT_EQ(scene.player().box, start.moved(124, 0));
    EXPECT_EQ(scene.on(), 1);
    EXPECT_TRUE(scene.run_until([&] { return scene.enemy().box.x == 0; }));
    EXPECT_EQ(scene.count(Event::land), 1);
}

TEST(Lift, GoesRoundAPathThatEndsWhereItStarts) {
    Scene scene{{"......", //
                 "......", //
                 ".e...."},
                {.legend = {{'e', R"(lift path="3,0 3,-2 0,0" speed=300)"}}}};
    const Rect home = scene.enemy().box;
    for (const Point stop : {Point{96, 0}, {96, -64}, {0, 0}, {96, 0}})
        EXPECT_TRUE(scene.run_until([&] { return scene.enemy().box == home.moved(stop.x, stop.y); },
                                    {}, 25));
}

TEST(Lift, WaitsForItsSignal) {
    Scene scene{{".e...."}, {.legend = {{'e', "lift dx=2 signal=5"}}}};
    scene.run(30);
    EXPECT_EQ(scene.enemy().box.x, 0);
    scene.set_signal(5, true);
    scene.run(30);
    EXPECT_EQ(scene.enemy().box.x, 30);
}
