#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Room, HandsOverToItsNeighbourWithoutFlickerInTheDoorway) {
    Scene scene{{"a.P.b...", "########"},
                {.legend = {{'a', "room width=4 signal=1"}, {'b', "room width=4 signal=2"}}}};
    const auto rooms_at = [&](int x) {
        scene.player().box.x = x - scene.player().box.w / 2;
        scene.run(1);
        return std::string{scene.signal(1) ? "a" : ""} + (scene.signal(2) ? "b" : "");
    };
    EXPECT_EQ(rooms_at(127), "a");
    EXPECT_EQ(rooms_at(128), "ab");
    EXPECT_EQ(rooms_at(140), "b");
    EXPECT_EQ(rooms_at(128), "b");
    EXPECT_EQ(rooms_at(115), "a");
}

TEST(Room, HoldsTheCameraUnlessAScrollerHasIt) {
    Scene scene{{"eP......s...", "############"},
                {.legend = {{'e', "room width=12 height=2"}, {'s', "scroller delay=999"}}}};
    scene.run(1);
    EXPECT_EQ(scene.camera_limits(), (Rect{0, 0, 12 * tile_size, 2 * tile_size}));
    ASSERT_TRUE(scene.run_until([&] { return scene.camera_limits().w == 960; }, {.right = true}));
}

TEST(Room, KeepsAPlayerWhoJumpsAboveTheMap) {
    Scene scene{{"eP", "##"}, {.legend = {{'e', "room signal=1"}}}};
    scene.run(20, {.jump = true});
    ASSERT_LT(scene.player().box.bottom(), -tile_size);
    EXPECT_TRUE(scene.signal(1));
}

TEST(Room, IsOutlinedRoundItsCellOnlyInAPreview) {
    Scene scene{{"......", //
                 "......", //
                 "...e..", //
                 "......"},
                {.legend = {{'e', "room left=2 top=1 width=4 height=2"}}}};
    const std::vector<SceneDrawing> edges = scene.drawings("fill");
    ASSERT_EQ(edges.size(), 4);
    EXPECT_EQ(edges.front().from, (Point{32, 32}));
    EXPECT_EQ(edges.back().to, (Point{160, 96}));
    scene.run(1);
    EXPECT_TRUE(scene.drawings().empty());
}
