#include "support/games.hpp"
#include "view/camera.hpp"
#include "view/renderer.hpp"
#include "view/screen.hpp"
#include "view/steady_facing.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

constexpr Rect large_map{0, 0, 6400, 3200};

Body standing_at(int x, int feet) {
    Body body;
    body.box = {x, feet - 30, 24, 30};
    body.on_ground = true;
    return body;
}

Point origin_for(Rect map, const Body& player) {
    return view::Camera{map, player}.origin(player.box, 1);
}

TEST(Camera, KeepsThePlayerInTheMiddleAndStaysInsideTheMap) {
    EXPECT_EQ(origin_for(large_map, standing_at(2000, 1000)).x, 2012 - 480);
    EXPECT_EQ(origin_for(large_map, standing_at(4, 32)), (Point{0, 0}));
    EXPECT_EQ(origin_for(large_map, standing_at(6370, 3200)), (Point{6400 - 960, 3200 - 540}));
}

TEST(Camera, CentresAMapThatIsSmallerThanTheScreen) {
    EXPECT_EQ(origin_for({0, 0, 320, 96}, standing_at(4, 64)), (Point{-320, -222}));
}

TEST(Camera, DoesNotBobWithAJumpButFollowsAClimb) {
    Body player = standing_at(2000, 1000);
    view::Camera camera{large_map, player};
    const int resting = camera.origin(player.box, 1).y;
    player.on_ground = false;
    for (int rise = 0; rise < 129; ++rise) {
        --player.box.y;
        camera.follow(player);
        ASSERT_EQ(camera.origin(player.box, 1).y, resting);
    }
    player.on_ground = true;
    for (int tick = 0; tick < 120; ++tick)
        camera.follow(player);
    EXPECT_EQ(camera.origin(player.box, 1).y, resting - 129);
}

TEST(Camera, KeepsAFallingPlayerOnScreen) {
    Body player = standing_at(2000, 500);
    view::Camera camera{large_map, player};
    player.on_ground = false;
    for (; player.box.y < 3000; player.box.y += 100) {
        camera.follow(player);
        ASSERT_LT(player.box.bottom() - camera.origin(player.box, 1).y, view::screen.h - 100);
    }
}

int sprite_flips(Scene scene) {
    view::SteadyFacing steady;
    Facing shown = Facing::left;
    int flips = 0;
    for (int tick = 0; tick < 600; ++tick) {
        scene.run(1);
        steady.observe(scene.world(), view::whole_screen);
        const Facing now = steady.shown(1, scene.enemy().facing);
        flips += now != shown ? 1 : 0;
        shown = now;
    }
    EXPECT_GT(scene.count(Event::turn), 50);
    return flips;
}

TEST(SteadyFacing, AWalkerOnASingleTileOrInAOneTilePitDoesNotFlicker) {
    EXPECT_LE(sprite_flips({".w.", ".#."}), 1);
    EXPECT_LE(sprite_flips({"#w#", "###"}), 1);
}

TEST(SteadyFacing, AnOrdinaryTurnShowsAtOnce) {
    Scene scene{"..w..", ".###."};
    view::SteadyFacing steady;
    for (int tick = 0; tick < 300; ++tick) {
        scene.run(1);
        steady.observe(scene.world(), view::whole_screen);
        ASSERT_EQ(steady.shown(1, scene.enemy().facing), scene.enemy().facing);
    }
}

TEST(Scaling, KeepsTheScreensShapeAndCentresIt) {
    EXPECT_EQ(view::fit_screen({1920, 1200}, false), (Rect{0, 60, 1920, 1080}));
    EXPECT_EQ(view::fit_screen({1600, 900}, false), (Rect{0, 0, 1600, 900}));
    EXPECT_EQ(view::fit_screen({1600, 900}, true), (Rect{320, 180, 960, 540}));
    EXPECT_EQ(view::fit_screen({480, 540}, true), (Rect{0, 135, 480, 270}));
}

} // namespace
} // namespace ledgehop::test
