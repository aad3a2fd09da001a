#include "ui/input/wheel.hpp"

#include <gtest/gtest.h>

namespace ledgehop::test {
namespace {

TEST(Wheel, ATouchpadsSmallStepsAddUpToWholeClicks) {
    ui::WheelClicks wheel;
    int clicks = 0;
    for (int step = 0; step < 25; ++step)
        clicks += wheel.add(0.1F);
    EXPECT_EQ(clicks, 2);
}

TEST(Wheel, EachClickOfAMouseCountsAtOnceEvenAfterAPartOfOneTheOtherWay) {
    ui::WheelClicks wheel;
    EXPECT_EQ(wheel.add(0.9F), 0);
    EXPECT_EQ(wheel.add(-1), -1);
    EXPECT_EQ(wheel.add(3), 3);
}

} // namespace
} // namespace ledgehop::test
