#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

namespace {

Scene catapult_range(const std::string& ground, const std::string& settings) {
    std::vector<std::string> rows(10, std::string(30, '.'));
    rows[8].replace(0, ground.size(), ground);
    rows[9] = std::string(30, '#');
    return {rows, {.legend = {{'e', "catapult " + settings}, {'c', "crate"}}}};
}

} // namespace

TEST(Catapult, ThrowsThePlayerToItsHeightAndDistanceWhateverKeysAreHeld) {
    for (const Input keys : {Input{}, Input{.left = true}, Input{.right = true}}) {
        Scene scene = catapult_range("P.e", "facing=right height=6 distance=14");
        ASSERT_TRUE(scene.run_until([&] { return scene.held_by() == 1; }, {.right = true}));
        ASSERT_TRUE(scene.run_until([&] { return scene.player().velocity.y < 0; }, keys));
        ASSERT_TRUE(scene.run_until([&] { return scene.player().velocity.y >= 0; }, keys));
        EXPECT_NEAR(scene.player().box.bottom(), 3 * tile_size, 2);
        ASSERT_TRUE(scene.run_until(Event::land, keys));
        EXPECT_NEAR(scene.player().box.center().x, 16 * tile_size + 16, 12);
    }
}

TEST(Catapult, LetsThePlayerSteerAThrowStraightUp) {
    Scene scene = catapult_range("P.e", "distance=0");
    ASSERT_TRUE(scene.run_until([&] { return scene.player().velocity.y < 0; }, {.right = true}));
    scene.run(20, {.right = true});
    EXPECT_EQ(scene.player().velocity.x, 270);
}

TEST(Catapult, ThrowsAnEnemyTheWayThatItFaces) {
    Scene scene = catapult_range("............e.w", "facing=left");
    ASSERT_TRUE(scene.run_until([&] { return scene.enemy(2).velocity.y < 0; }));
    ASSERT_TRUE(scene.run_until(Event::land));
    EXPECT_NEAR(scene.enemy(2).box.center().x, 2 * tile_size + 16, 12);
}

TEST(Catapult, ThrowsACrateThatIsPushedIn) {
    Scene scene = catapult_range("Pc.e", "facing=right");
    ASSERT_TRUE(scene.run_until([&] { return scene.held_by(1) == 2; }, {.right = true}));
    scene.run(120);
    EXPECT_NEAR(scene.enemy(1).box.center().x, 13 * tile_size + 16, 12);
    EXPECT_EQ(scene.deaths(), 0);
}

TEST(Catapult, WaitsForItsSignal) {
    Scene scene = catapult_range("P.e#", "signal=2");
    scene.run(90, {.right = true});
    EXPECT_TRUE(scene.sounds().empty());
    scene.set_signal(2, true);
    scene.run(30);
    EXPECT_EQ(scene.sounds(), (std::vector<std::string>{"ratchet", "twang"}));
}
