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

} // namespace
} // namespace ledgehop::test
