#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

namespace {

Scene glove_yard(const std::string& row, const std::string& above = "") {
    const std::string air(row.size(), '.');
    Scene scene{{air, air, above.empty() ? air : above, row, std::string(row.size(), '#')},
                {.legend = {{'g', "glove given=true"},
                            {'c', "crate"},
                            {'s', "shell speed=0"},
                            {'x', "bomb speed=0 fuse=60"},
                            {'w', "walker speed=0"},
                            {'d', "dash given=true"},
                            {'D', "door dx=9"}}}};
    scene.run(2);
    return scene;
}

void press_for_glove(Scene& scene, Input keys = {}) {
    keys.action = true;
    scene.run(1, keys);
    scene.run(2);
}

} // namespace

TEST(Glove, OffersNothingUntilItIsTakenAndIsKeptPastACheckpoint) {
    Scene scene{{"cP.eCc#", "#######"}, {.legend = {{'c', "crate"}}}};
    scene.run(2);
    EXPECT_EQ(scene.offered(), "");
    scene.run(45, {.right = true});
    scene.run(1, {.retry = true});
    scene.run(60);
    EXPECT_EQ(scene.offered(), "Lift");
}

TEST(Glove, CarriesACrateOverheadAndThrowsIt) {
    Scene scene = glove_yard("gPc...........");
    press_for_glove(scene);
    scene.run(20, {.right = true});
    EXPECT_EQ(scene.pose(), "carry");
    EXPECT_EQ(scene.offered(), "Throw");
    EXPECT_EQ(scene.enemy(2).box.center().x, scene.player().box.center().x);
    EXPECT_EQ(scene.enemy(2).box.bottom(), scene.player().box.y - 4);
    const int from = scene.enemy(2).box.x;
    press_for_glove(scene);
    EXPECT_EQ(scene.pose(), "throw");
    scene.run(60);
    EXPECT_GT(scene.enemy(2).box.x, from + 4 * tile_size);
    EXPECT_TRUE(scene.enemy(2).on_ground);
}

TEST(Glove, PutsItsLoadDownCloseByWithDown) {
    Scene scene = glove_yard("gPc......");
    press_for_glove(scene);
    press_for_glove(scene, {.down = true});
    scene.run(60);
    EXPECT_GT(scene.enemy(2).box.x, scene.player().box.right());
    EXPECT_EQ(scene.offered(), "Lift");
}

TEST(Glove, LiftsAShellOnlyOnceItHidesAndTheThrowHitsEachEnemyOnce) {
    Scene scene = glove_yard("gPs...wx....");
    EXPECT_EQ(scene.offered(), "");
    scene.drop_player_on(2);
    ASSERT_TRUE(scene.run_until(Event::land));
    press_for_glove(scene);
    ASSERT_EQ(scene.held_by(2), 1U);
    press_for_glove(scene);
    scene.run(40);
    EXPECT_FALSE(scene.alive(3));
    EXPECT_EQ(scene.count(Event::hit, 4), 1);
    EXPECT_EQ(scene.count(Event::hit, 2), 0);
}

TEST(Glove, ABombWaitsWhileItIsCarriedAndGoesOffWhereItLands) {
    Scene scene = glove_yard("gPx....B....");
    scene.drop_player_on(2);
    ASSERT_TRUE(scene.run_until(Event::land));
    press_for_glove(scene);
    scene.run(200);
    press_for_glove(scene);
    scene.run(90);
    EXPECT_EQ(scene.tile_at(7, 3), Tile::air);
    EXPECT_EQ(scene.deaths(), 0);
}

TEST(Glove, KeepsItsLoadThroughALowTunnelAndThroughADoor) {
    Scene tunnel = glove_yard("gPc.............", ".....######.....");
    press_for_glove(tunnel);
    tunnel.run(110, {.right = true});
    EXPECT_EQ(tunnel.held_by(2), 1U);
    EXPECT_GT(tunnel.enemy(2).box.x, 11 * tile_size);

    Scene door = glove_yard("gPcD..#.......", "......#.......");
    press_for_glove(door);
    ASSERT_TRUE(door.run_until([&] { return door.player().box.x > 80; }, {.right = true}));
    door.run(5, {.up = true});
    EXPECT_EQ(door.held_by(2), 1U);
    EXPECT_GT(door.enemy(2).box.x, 10 * tile_size);
}

TEST(Glove, TakesTheActionKeyFromTheDashOnlyWhileItOffersSomething) {
    Scene scene = glove_yard("gdPc..............");
    press_for_glove(scene);
    EXPECT_EQ(scene.pose(), "carry");
    press_for_glove(scene);
    EXPECT_EQ(scene.player().velocity.x, 0);
    scene.run(20);
    press_for_glove(scene);
    EXPECT_EQ(scene.pose(), "dash");
}

TEST(Glove, ThrowsHighWithUp) {
    Scene scene = glove_yard("gPc......");
    press_for_glove(scene);
    press_for_glove(scene, {.up = true});
    scene.run(20);
    EXPECT_LT(scene.enemy(2).box.bottom(), scene.player().box.y - 3 * tile_size);
}

TEST(Glove, ASecondOneReplacesTheFirst) {
    Scene scene = glove_yard("gg..Pc.c.....");
    scene.run(2);
    press_for_glove(scene);
    EXPECT_EQ(scene.held_by(3), 2U);
    EXPECT_FALSE(scene.enemy(1).hidden);
}
