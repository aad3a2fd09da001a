#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Feather, GivesOneJumpInTheAir) {
    Scene scene{"P", //
                "e", //
                "#"};
    scene.run(30);
    for (int press = 0; press < 3; ++press) {
        scene.run(5, {.jump = true});
        scene.run(2);
    }
    EXPECT_EQ(scene.count(Event::jump), 2);
}

TEST(Feather, ThatIsGivenNeedsNoTaking) {
    Scene scene{{"P...f", "#####"}, {.legend = {{'f', "feather given=true"}}}};
    for (int press = 0; press < 3; ++press) {
        scene.run(2);
        scene.run(5, {.jump = true});
    }
    EXPECT_EQ(scene.count(Event::jump), 2);
}
