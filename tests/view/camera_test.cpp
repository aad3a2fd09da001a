#include "ui/geometry.hpp"
#include "view/camera.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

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
        ASSERT_LT(player.box.bottom() - camera.origin(player.box, 1).y, ui::screen.h - 100);
    }
}

TEST(Camera, LeadsInTheDirectionOfTravelAndStaysPutAtRest) {
    Body player = standing_at(2000, 1000);
    view::Camera camera{large_map, player};
    const int resting = camera.origin(player.box, 1).x;
    for (const auto& [speed, lead] : {std::pair{270.0F, 64}, {0.0F, 64}, {-270.0F, -64}}) {
        player.velocity.x = speed;
        for (int tick = 0; tick < 150; ++tick)
            camera.follow(player);
        EXPECT_EQ(camera.origin(player.box, 1).x, resting + lead);
    }
}

} // namespace
} // namespace ledgehop::test
