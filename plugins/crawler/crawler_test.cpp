#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

using namespace ledgehop;

namespace {

/// The quarter turns that it takes on, in order, until it has turned that often.
std::vector<int> turns_taken(Scene& scene, std::size_t count) {
    std::vector<int> turns{scene.enemy().quarter_turns};
    while (turns.size() <= count &&
           scene.run_until([&] { return scene.enemy().quarter_turns != turns.back(); }))
        turns.push_back(scene.enemy().quarter_turns);
    return turns;
}

} // namespace

TEST(Crawler, GoesRoundTheOutsideOfABlock) {
    Scene scene{"..e..", //
                "..#..", //
                "....."};
    const Rect start = scene.enemy().box;
    EXPECT_EQ(turns_taken(scene, 4), (std::vector{0, 3, 2, 1, 0}));
    EXPECT_TRUE(scene.run_until([&] { return scene.enemy().box == start; }));
}

TEST(Crawler, GoesRoundTheInsideOfARoom) {
    Scene scene{"#####", //
                "#...#", //
                "#.e.#", //
                "#####"};
    EXPECT_EQ(turns_taken(scene, 4), (std::vector{0, 1, 2, 3, 0}));
}

TEST(Crawler, TakesHoldOfACeilingThatItStartsUnder) {
    const Scene scene{"#####", //
                      "..e..", //
                      "....."};
    EXPECT_EQ(scene.enemy().quarter_turns, 2);
    EXPECT_EQ(scene.enemy().box.y, 32);
}

TEST(Crawler, PatrolsAPlatformThatItFallsOn) {
    Scene scene{"..e..", //
                ".....", //
                ".===."};
    scene.run(900);
    EXPECT_EQ(scene.enemy().box.bottom(), 64);
    EXPECT_GT(scene.count(Event::turn), 2);
}
