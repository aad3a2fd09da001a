#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

using namespace ledgehop;

namespace {

Scene pond(const std::string& leaper) {
    return {{"P.......", "#~l~~~~#", "########"}, {.legend = {{'l', leaper}}}};
}

bool leaps(Scene& scene) {
    return scene.run_until([&] { return scene.enemy().harmful; });
}

} // namespace

TEST(Leaper, BubblesHarmlesslyForOverHalfASecondBeforeItLeaps) {
    Scene scene = pond("leaper");
    ASSERT_TRUE(leaps(scene));
    EXPECT_GT(scene.tick(), 30);
    EXPECT_EQ(scene.sounds(), (std::vector<std::string>{"bubble", "leap"}));
}

TEST(Leaper, RisesByItsHeight) {
    Scene scene = pond("leaper height=5");
    const int start = scene.enemy().box.y;
    ASSERT_TRUE(scene.run_until([&] { return scene.enemy().velocity.y > 0; }));
    EXPECT_NEAR(start - scene.enemy().box.y, 5 * tile_size, 6);
}

TEST(Leaper, LeapsItsDistanceAndThenBack) {
    Scene scene = pond("leaper distance=3 facing=right");
    const Rect start = scene.enemy().box;
    scene.run(180);
    EXPECT_EQ(scene.enemy().box, start.moved(3 * tile_size, 0));
    scene.run(180);
    EXPECT_EQ(scene.enemy().box, start);
}

TEST(Leaper, SurvivesAStompAndKeepsItsBeat) {
    Scene scene = pond("leaper phase=20");
    ASSERT_TRUE(leaps(scene));
    const int first = scene.tick();
    scene.run(30);
    scene.drop_player_on();
    EXPECT_LT(scene.player().velocity.y, 0);
    EXPECT_FALSE(scene.enemy().harmful);
    ASSERT_TRUE(leaps(scene));
    EXPECT_EQ(scene.tick(), first + 180);
}

TEST(Leaper, HidesBelowAPitWithoutFallingOut) {
    Scene scene{"P....", //
                "##.e#"};
    scene.run(360);
    EXPECT_TRUE(scene.enemy().hidden);
    EXPECT_GE(scene.enemy().box.y, 2 * tile_size);
}
