#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

using namespace ledgehop;

TEST(Exit, ClearsTheStageAsSecretWhenTouched) {
    Scene scene{"P...e", "#####"};
    scene.run(60);
    EXPECT_FALSE(scene.cleared());
    ASSERT_TRUE(scene.run_until([&] { return scene.cleared(); }, {.right = true}));
    EXPECT_EQ(scene.exit(), "secret");
}

TEST(Exit, TakesItsNameFromTheMap) {
    Scene scene{{"P.x", "###"}, {.legend = {{'x', "exit name=cellar"}}}};
    ASSERT_TRUE(scene.run_until([&] { return scene.cleared(); }, {.right = true}));
    EXPECT_EQ(scene.exit(), "cellar");
}

TEST(Exit, LeavesTheGoalAsTheOrdinaryWayOut) {
    Scene scene{"e.P.G", "#####"};
    ASSERT_TRUE(scene.run_until([&] { return scene.cleared(); }, {.right = true}));
    EXPECT_EQ(scene.exit(), "");
}
