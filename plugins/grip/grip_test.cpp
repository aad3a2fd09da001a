#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

using namespace ledgehop;

namespace {

bool kicks_off_the_wall(Scene& scene) {
    scene.run(10, {.right = true, .jump = true});
    scene.run(5, {.right = true});
    scene.run(5, {.right = true, .jump = true});
    return scene.count(Event::wall_jump) > 0;
}

} // namespace

TEST(Grip, GivesWallJumpsOnceItIsTaken) {
    Scene scene{"..#", "..#", "..#", "..#", "eP#", "###"};
    EXPECT_FALSE(kicks_off_the_wall(scene));
    scene.run(60, {.left = true});
    scene.run(40, {.right = true});
    EXPECT_TRUE(kicks_off_the_wall(scene));
}

TEST(Grip, ThatIsGivenNeedsNoTaking) {
    Scene scene{{"g.#", "..#", "..#", "..#", ".P#", "###"}, {.legend = {{'g', "grip given=true"}}}};
    scene.run(2);
    EXPECT_TRUE(kicks_off_the_wall(scene));
}
