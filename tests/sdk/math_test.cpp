#include <gtest/gtest.h>
#include <ledgehop/math.hpp>
#include <numbers>

namespace ledgehop::test {
namespace {

TEST(Math, AnglesAgreeWithLibmAndWithEachOther) {
    for (int step = -499; step < 500; step += 7) {
        const float turns = static_cast<float>(step) / 1000;
        const Vec2 way = direction(turns);
        ASSERT_NEAR(way.x, std::cos(turns * 2 * std::numbers::pi), 1e-6);
        ASSERT_NEAR(way.y, std::sin(turns * 2 * std::numbers::pi), 1e-6);
        ASSERT_NEAR(angle_of(way * 40), turns, 1e-6);
    }
    EXPECT_EQ(angle_of({}), 0);
}

TEST(Math, LengthsAndEasing) {
    EXPECT_EQ(distance({1, 1}, {4, 5}), 5);
    EXPECT_EQ(with_length({0, -3}, 10), (Vec2{0, -10}));
    EXPECT_EQ(with_length({}, 10), Vec2{});
    EXPECT_EQ(approach(5, 0, 2), 3);
    EXPECT_EQ(approach(Vec2{}, {3, 4}, 9), (Vec2{3, 4}));
    EXPECT_EQ(to_point({-0.5F, 0.5F}), (Point{-1, 1}));
    EXPECT_EQ(ease_in(0.5F) + ease_out(0.5F), 2 * ease_in_out(0.5F));
}

TEST(Math, CompoundAssignmentsAgreeWithThePlainOperators) {
    Vec2 vector{1, 2};
    ((vector += {3, 4}) -= Vec2{1, 1}) *= 2;
    EXPECT_EQ(vector, (Vec2{6, 10}));
}

TEST(Math, ALineCrossesABoxOnlyWhereSomePointOfItIsInside) {
    const Rect box{10, 10, 10, 10};
    EXPECT_TRUE(crosses(box, {0, 10}, {30, 10}));
    EXPECT_TRUE(crosses(box, {19, 30}, {19, 19}));
    EXPECT_TRUE(crosses(box, {12, 12}, {12, 12}));
    EXPECT_TRUE(crosses(box, {0, 20}, {20, 0}));
    EXPECT_TRUE(crosses(box, {-LH_MAX_COORDINATE, -LH_MAX_COORDINATE},
                        {LH_MAX_COORDINATE, LH_MAX_COORDINATE}));
    EXPECT_FALSE(crosses(box, {0, 20}, {30, 20}));
    EXPECT_FALSE(crosses(box, {0, 15}, {9, 15}));
    EXPECT_FALSE(crosses(box, {0, 19}, {19, 0})) << "it only touches the corner";
    EXPECT_FALSE(crosses({10, 10, 0, 10}, {0, 15}, {30, 15}));
}

} // namespace
} // namespace ledgehop::test
