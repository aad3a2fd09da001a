#include "base/numbers.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

namespace ledgehop::test {
namespace {

TEST(Sine, IsCloseToTheLibrarysAndExactAtTheQuarters) {
    for (int step = -3000; step <= 3000; ++step) {
        const float turns = static_cast<float>(step) / 997;
        EXPECT_NEAR(base::sine(turns), std::sin(2 * std::numbers::pi * turns), 1e-6);
    }
    EXPECT_EQ(base::sine(0.25F), 1);
    EXPECT_EQ(base::sine(0.5F), 0);
    EXPECT_EQ(base::sine(-0.25F), -1);
}

} // namespace
} // namespace ledgehop::test
